#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "gridproof/kinds/all.hpp"
#include "gridproof/tools/stress/judge.hpp"

/// Shorthands for driving the library from text.
namespace gridproof::test {

Pack load(std::string_view bytes);
std::vector<const Level*> all_levels(const Pack& pack);

/// The first level of a text. Throws if the text has a mistake.
std::unique_ptr<const Level> level_of(std::string_view text);

/// A level file with one level, whose keys are `table`. They start on line 4.
std::string level_file(std::string_view kind, std::string_view table);

/// "line:column: message", or "none".
std::string mistake_in(std::string_view text);
std::string mistake_in(std::string_view kind, std::string_view text);

std::vector<std::string> moves_of(std::string_view names);

/// The reason why the moves are refused, or "none".
std::string refusal_of(std::string_view text, std::string_view moves);

std::string answer_to(std::string_view kind, std::string_view input);

/// "accepted: ...", "wrong: ...", and so on.
std::string ruling_on(std::string_view kind, std::string_view input, std::string_view output);

std::string as_toml(const Pack& pack);
std::string as_contest(const Pack& pack);

std::string contents_of(const std::filesystem::path& file);

/// The files in a folder that end in `extension`, sorted.
std::vector<std::filesystem::path> files_in(const std::filesystem::path& folder,
                                            std::string_view extension);

std::string replaced(std::string text, std::string_view from, std::string_view to);
std::string as_utf16(std::string_view text, bool little_endian);

/// Empty if the SVG is well-formed, self-contained, and has sound animations; else what is wrong.
std::string fault_in_svg(const std::string& svg);

}  // namespace gridproof::test

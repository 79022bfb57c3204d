#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "gridproof/base/scanner.hpp"
#include "gridproof/base/text_writer.hpp"
#include "gridproof/kinds/mayan/board.hpp"

namespace gridproof::mayan {

inline constexpr std::string_view kNoSolution = "-1";

bool resembles(std::string_view text);
bool is_typical_line(std::string_view line);

/// Reads the one board of an input, to its end.
Puzzle read_input(Scanner& in);

/// See `Writable::beyond_contest`.
std::vector<std::string> beyond_contest(const Puzzle& puzzle);

void write_input(const Puzzle& puzzle, TextWriter& out);

}  // namespace gridproof::mayan

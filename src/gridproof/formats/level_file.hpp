#pragma once

#include <cstddef>
#include <span>
#include <string_view>

#include "gridproof/base/text_writer.hpp"
#include "gridproof/model/pack.hpp"

/// gridproof's own TOML format, common to all kinds.
namespace gridproof {

inline constexpr int kLevelFileFormat = 1;

bool resembles_level_file(std::string_view text);

/// Fills `pack` up to the first `InputError`. A kind that is already set overrides the file's.
void read_level_file(std::string_view text, Kinds kinds, Pack& pack);

void write_level_file(const Kind& kind, std::span<const Level* const> levels, TextWriter& out);
void write_level_table(const Level& level, std::string_view name, TextWriter& out);
std::string as_level_file(const Kind& kind, std::span<const Level* const> levels);

}  // namespace gridproof

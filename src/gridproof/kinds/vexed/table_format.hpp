#pragma once

#include <array>
#include <string_view>

#include "gridproof/base/text_writer.hpp"
#include "gridproof/kinds/vexed/puzzle.hpp"
#include "gridproof/model/setting.hpp"

namespace gridproof::vexed {

inline constexpr std::array<std::string_view, 3> kLevelKeys{"board", "solution",
                                                            "shorter_solution"};

Puzzle read_table(const LevelSettings& settings);
void write_table(const Puzzle& puzzle, TextWriter& out);

}  // namespace gridproof::vexed

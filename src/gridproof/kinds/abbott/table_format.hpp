#pragma once

#include <array>
#include <string_view>

#include "gridproof/base/text_writer.hpp"
#include "gridproof/kinds/abbott/maze.hpp"
#include "gridproof/model/setting.hpp"

namespace gridproof::abbott {

inline constexpr std::array<std::string_view, 2> kRuleKeys{"turns", "u_turns"};
inline constexpr std::array<std::string_view, 3> kLevelKeys{"board", "signs", "goal"};

Turns read_turn_rule(const Setting& setting);
Maze read_table(const LevelSettings& settings);
void write_table(const Maze& maze, TextWriter& out);

}  // namespace gridproof::abbott

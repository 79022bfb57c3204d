#pragma once

#include <array>
#include <string_view>

#include "gridproof/base/text_writer.hpp"
#include "gridproof/kinds/mayan/board.hpp"
#include "gridproof/model/setting.hpp"

namespace gridproof::mayan {

inline constexpr std::array<std::string_view, 2> kRuleKeys{"moves", "run"};
inline constexpr std::array<std::string_view, 1> kLevelKeys{"board"};

Puzzle read_table(const LevelSettings& settings);
void write_table(const Puzzle& puzzle, TextWriter& out);

}  // namespace gridproof::mayan

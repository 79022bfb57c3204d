#pragma once

#include <array>
#include <string_view>

#include "gridproof/base/text_writer.hpp"
#include "gridproof/kinds/road_to_1600/duel.hpp"
#include "gridproof/model/setting.hpp"

namespace gridproof::road_to_1600 {

inline constexpr std::array<std::string_view, 2> kRuleKeys{"pieces", "seed"};
inline constexpr std::array<std::string_view, 2> kLevelKeys{"size", "board"};

Duel read_table(const LevelSettings& settings);
void write_table(const Duel& duel, TextWriter& out);

}  // namespace gridproof::road_to_1600

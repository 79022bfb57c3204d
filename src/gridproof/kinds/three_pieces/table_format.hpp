#pragma once

#include <array>
#include <string_view>

#include "gridproof/base/text_writer.hpp"
#include "gridproof/kinds/three_pieces/tour.hpp"
#include "gridproof/model/setting.hpp"

namespace gridproof::three_pieces {

inline constexpr std::array<std::string_view, 2> kRuleKeys{"pieces", "swap_cost"};
inline constexpr std::array<std::string_view, 1> kLevelKeys{"board"};

Tour read_table(const LevelSettings& settings);
void write_table(const Tour& tour, TextWriter& out);

}  // namespace gridproof::three_pieces

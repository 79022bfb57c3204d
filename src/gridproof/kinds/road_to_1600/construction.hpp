#pragma once

#include <cstdint>
#include <span>

#include "gridproof/kinds/road_to_1600/board.hpp"

namespace gridproof::road_to_1600 {

/// On a smaller board the queen reaches every square from every other, and never pays.
inline constexpr int kSmallestSide = 3;

/// Fills one row of a board on which the rook pays nothing and the queen pays once. The row's
/// length is the board's side, which must be at least `kSmallestSide`.
void construct_row(int row, std::span<std::uint32_t> numbers);

Board construct(int side);

}  // namespace gridproof::road_to_1600

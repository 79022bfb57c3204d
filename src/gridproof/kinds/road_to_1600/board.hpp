#pragma once

#include <cstdint>

#include "gridproof/base/grid.hpp"

namespace gridproof::road_to_1600 {

inline constexpr int kMaxSide = 5000;

/// Holds each number from 1 to its area once.
using Board = Grid<std::uint32_t>;

}  // namespace gridproof::road_to_1600

#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "gridproof/base/grid.hpp"

/// Helpers for finding a level's frame, which its variations keep.
namespace gridproof {

/// The cells of the first and last rows and columns.
std::vector<Cell> edge_of(Size size);

/// Marks the cells that pass `may_be_outside` and are joined to the edge by others that do. It also
/// marks the eight neighbours of each, which are the outer wall.
Grid<std::uint8_t> outside_and_beside(Size size, const std::function<bool(Cell)>& may_be_outside);

}  // namespace gridproof

#pragma once

#include "gridproof/model/painting.hpp"

namespace gridproof {

/// How a kind's levels are painted. Strokes are on the board and use its own brushes, and sizes are
/// within its palette's. What comes of them is checked by writing and reading it, so these need not
/// know what makes a level valid; they may refuse with `Unsupported`.
template <class Definition>
struct Painter {
  Palette (*palette)(const Definition&);
  void (*paint)(Definition&, const Stroke&);
  void (*resize)(Definition&, Size);
};

// Brushes that several kinds have.
Brush eraser(std::string help);
Brush wall_brush();
/// For the colours up to one past the highest in use, and at least five. Each is named by its
/// symbol.
std::vector<Brush> block_brushes(const std::string& symbols, int highest_colour);

/// The cell of a board that is nearest to `cell`.
Cell clamped(Cell cell, Size size);

/// The same cells from the top left, and `T{}` in any new ones.
template <class T>
Grid<T> resized(const Grid<T>& grid, Size size) {
  Grid<T> other(size);
  for_each_cell(size, [&](Cell cell) {
    if (grid.size().contains(cell)) other[cell] = grid[cell];
  });
  return other;
}

}  // namespace gridproof

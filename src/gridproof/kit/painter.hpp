#pragma once

#include "gridproof/model/painting.hpp"

namespace gridproof {

/// How a kind's levels are painted. Callers pass only strokes and sizes that the palette allows.
/// The result is checked by writing and reading it back, so these functions need not keep a level
/// valid. They may refuse by throwing `Unsupported`.
template <class Definition>
struct Painter {
  Palette (*palette)(const Definition&);
  void (*paint)(Definition&, const Stroke&);
  void (*resize)(Definition&, Size);
};

// Brushes that several kinds have.
Brush eraser(std::string help);
Brush wall_brush();
/// Brushes for the colours up to one past the highest, and at least five, named by their symbols.
std::vector<Brush> block_brushes(const std::string& symbols, int highest_colour);

/// The cell of a board that is nearest to `cell`.
Cell clamped(Cell cell, Size size);

/// A copy of another size, aligned at the top left. New cells hold `T{}`.
template <class T>
Grid<T> resized(const Grid<T>& grid, Size size) {
  Grid<T> other(size);
  for_each_cell(size, [&](Cell cell) {
    if (grid.size().contains(cell)) other[cell] = grid[cell];
  });
  return other;
}

}  // namespace gridproof

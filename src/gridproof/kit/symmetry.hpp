#pragma once

#include <functional>
#include <string>

#include "gridproof/base/grid.hpp"

namespace gridproof {

/// One of the eight ways to turn or mirror a grid.
struct Symmetry {
  bool flips_rows = false;
  bool flips_cols = false;
  bool transposes = false;

  Cell of_offset(Cell offset) const {
    offset = {flips_rows ? -offset.row : offset.row, flips_cols ? -offset.col : offset.col};
    return transposes ? Cell{offset.col, offset.row} : offset;
  }
  Heading of(Heading heading) const {
    return heading_of(of_offset(step(heading))).value_or(heading);
  }
  Size of(Size size) const { return transposes ? Size{size.cols, size.rows} : size; }
  Cell of(Cell cell, Size size) const {
    return of_offset(cell - Cell{flips_rows ? size.rows - 1 : 0, flips_cols ? size.cols - 1 : 0});
  }
};

/// A canonical form: the least of a grid's eight images, with cells as `describe` writes them.
std::string least_image(Size size, const std::function<std::string(Cell, Symmetry)>& describe);

/// A canonical form under gravity, where only left and right can be swapped. `tile_at` gives a
/// colour from 1, which may be renumbered, or 0 or less for a tile that keeps its number.
std::string least_image_of_blocks(Size size, const std::function<int(Cell)>& tile_at);

}  // namespace gridproof

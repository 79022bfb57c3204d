#pragma once

#include <array>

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

inline constexpr std::array<Symmetry, 8> kSymmetries = [] {
  std::array<Symmetry, 8> all;
  for (unsigned bits = 0; bits < all.size(); ++bits)
    all[bits] = {(bits & 1) != 0, (bits & 2) != 0, (bits & 4) != 0};
  return all;
}();

}  // namespace gridproof

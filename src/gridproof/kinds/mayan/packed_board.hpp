#pragma once

#include <array>

#include "gridproof/base/bits.hpp"

namespace gridproof::mayan {

/// A set of cells: bit 8x + y is the cell (x, y). The top bit of each byte and the whole top byte
/// stay clear, so no shift carries a run from one column into the next.
using Cells = Word;

inline constexpr int kPackedSide = 7;
inline constexpr int kColumnBits = 8;
inline constexpr Cells kBottomRow = 0x0101010101010101;
inline constexpr Cells kGuardRow = kBottomRow << kPackedSide;

/// A board of up to 7 by 7 on which runs are three long. Plane p holds bit p of every colour.
template <int Planes>
struct PackedBoard {
  std::array<Cells, Planes> planes{};

  Cells occupied() const {
    Cells cells = 0;
    for (const Cells plane : planes) cells |= plane;
    return cells;
  }

  int colour_at(int cell) const {
    int colour = 0;
    for (int p = 0; p < Planes; ++p) colour |= static_cast<int>((planes[p] >> cell) & 1) << p;
    return colour;
  }

  Cells cells_of(int colour) const {
    Cells cells = ~Cells{0};
    for (int p = 0; p < Planes; ++p) cells &= planes[p] ^ (Cells((colour >> p) & 1) - 1);
    return cells;
  }

  void put(int cell, int colour) {
    for (int p = 0; p < Planes; ++p) planes[p] |= Cells((colour >> p) & 1) << cell;
  }

  /// The blocks whose colour is that of the cell `offset` bits further on.
  Cells same_as(int offset) const {
    Cells differ = 0;
    for (const Cells plane : planes) differ |= plane ^ (plane >> offset);
    return occupied() & ~differ;
  }

  Cells runs() const {
    const Cells above = same_as(1);
    const Cells beside = same_as(kColumnBits);
    const Cells up = above & (above >> 1);
    const Cells across = beside & (beside >> kColumnBits);
    return up | (up << 1) | (up << 2) | across | (across << 8) | (across << 16);
  }

  /// The cells whose block, swapped with the one on its right, completes a run.
  Cells matching_swaps() const {
    const Cells above = same_as(1);
    const Cells beside = same_as(8);
    const Cells right_below = same_as(7);
    const Cells right_above = same_as(9);
    const Cells second_right = same_as(16);
    // A block that moves right can join two blocks above its new cell, one above and one below, two
    // below, or two further right. `leftwards` is the mirror image, for the other block.
    const Cells rightwards = (right_above & ((above >> 9) | right_below)) |
                             (right_below & (above >> 6)) | (second_right & (beside >> 16));
    const Cells leftwards = ((right_below >> 1) & ((above >> 1) | (right_above << 1))) |
                            ((right_above << 1) & (above << 2)) |
                            ((second_right << 8) & (beside << 16));
    return rightwards | leftwards;
  }

  void swap_with_right(int cell) {
    for (Cells& plane : planes) {
      const Cells differ = (plane ^ (plane >> kColumnBits)) & bit(cell);
      plane ^= differ | (differ << kColumnBits);
    }
  }

  /// Takes the block at `cell` out of its column and puts it on top of column `x`.
  void drop_into(int cell, int x) {
    // NOLINTNEXTLINE(clang-analyzer-core.BitwiseShift): a legal move keeps x on the board
    const Cells column = (occupied() >> (kColumnBits * x)) & 0xff;
    put(kColumnBits * x + std::countr_one(column), colour_at(cell));
    remove(bit(cell));
  }

  /// Removes blocks and lets the rest fall. Each pass removes the lowest one in every column.
  void remove(Cells gone) {
    while (gone != 0) {
      const Cells stops = gone | kGuardRow;
      const Cells staying = (stops - kBottomRow) & ~stops;
      const Cells falling = ~(staying | kGuardRow);
      for (Cells& plane : planes) plane = (plane & staying) | ((plane >> 1) & falling);
      gone = (gone >> 1) & falling;
    }
  }

  /// Returns whether anything vanished.
  bool cascade() {
    Cells gone = runs();
    if (gone == 0) return false;
    for (; gone != 0; gone = runs()) remove(gone);
    return true;
  }
};

}  // namespace gridproof::mayan

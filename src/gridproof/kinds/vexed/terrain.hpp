#pragma once

#include <algorithm>
#include <array>
#include <vector>

#include "gridproof/base/wide_bits.hpp"
#include "gridproof/kinds/vexed/puzzle.hpp"

namespace gridproof::vexed {

/// The cells that a block can ever be in, and their *places*, which are indices in a bit set.
/// Places go column by column, from the bottom up, with one spare bit between columns. All other
/// bits count as walls, so shifts need no masks.
class Layout {
 public:
  explicit Layout(const Board& board) {
    Grid<char> is_reached(board.size());
    for_each_cell(board.size(), [&](Cell cell) {
      if (is_block(board[cell])) flood_fill(board, cell, is_reached);
    });
    int top = kMaxSide;
    for_each_cell(board.size(), [&](Cell cell) {
      if (!is_reached[cell]) return;
      cells_.push_back(cell);
      top = std::min(top, cell.row);
      corner_ = {std::max(corner_.row, cell.row), std::min(corner_.col, cell.col)};
    });
    stride_ = corner_.row - top + 2;
    std::ranges::sort(cells_, {}, [&](Cell cell) { return place_of(cell); });
  }

  /// The cells, in the order of their places.
  const std::vector<Cell>& cells() const { return cells_; }
  int stride() const { return stride_; }
  /// The number of places, including the spare bit after the last column.
  int places() const { return cells_.empty() ? 0 : place_of(cells_.back()) + 2; }

  int place_of(Cell cell) const {
    return (cell.col - corner_.col) * stride_ + corner_.row - cell.row;
  }
  Cell cell_at(int place) const {
    return {corner_.row - place % stride_, corner_.col + place / stride_};
  }

 private:
  static void flood_fill(const Board& board, Cell cell, Grid<char>& is_reached) {
    if (board.at(cell) == kWall || is_reached[cell]) return;
    is_reached[cell] = 1;
    for (const Heading heading : {Heading::west, Heading::east, Heading::south}) {
      flood_fill(board, cell + step(heading), is_reached);
    }
  }

  std::vector<Cell> cells_;
  Cell corner_{0, kMaxSide};  // bottom left
  int stride_ = 0;
};

/// A layout as bit masks, with the operations on sets of blocks.
template <int N>
struct Terrain {
  using Bits = WideBits<N>;

  Bits open;
  int stride;
  /// For each place, the set of that place and those above it, up to the next wall.
  std::array<Bits, Bits::kBits> shaft{};

  explicit Terrain(const Layout& layout) : stride(layout.stride()) {
    for (const Cell cell : layout.cells()) open |= Bits::only(layout.place_of(cell));
    for (int place = layout.places() - 1; place >= 0; --place) {
      if (!open.has(place)) continue;
      shaft[place] = Bits::only(place) | shaft[place + 1];
    }
  }

  /// Given one colour's blocks, returns those that touch another of them.
  Bits touching(Bits blocks) const {
    return blocks & (blocks << 1 | blocks >> 1 | blocks << stride | blocks >> stride);
  }

  /// `lowest` and the blocks that stand on them. The addition carries up each stack.
  static Bits stacks_on(Bits lowest, Bits blocks) { return blocks & ~(blocks + lowest); }

  /// `blocks`, with those among `falling` one cell lower.
  static Bits lowered(Bits blocks, Bits falling) {
    return (blocks & ~falling) | (blocks & falling) >> 1;
  }
};

}  // namespace gridproof::vexed

#pragma once

#include <array>

#include "gridproof/kinds/vexed/bit_board.hpp"
#include "gridproof/kinds/vexed/meetings.hpp"

namespace gridproof::vexed {

/// A level in the form that the tuned solver shares between its threads.
template <int N>
struct PackedLevel {
  const Layout& layout;
  Terrain<N> terrain{layout};
  Meetings meetings{layout};
  BitBoard<N> start;
  int colours = 0;  ///< numbered from 1 without gaps

  PackedLevel(const Layout& cells, const Board& board) : layout(cells) {
    for (const Cell cell : layout.cells()) {
      if (is_block(board[cell]) && numbers_[board[cell]] == 0) numbers_[board[cell]] = ++colours;
    }
    start = bits_of(board);
  }

  BitBoard<N> bits_of(const Board& board) const {
    BitBoard<N> bits;
    for (const Cell cell : layout.cells()) {
      for (int i = 0; i < 4; ++i) {
        if ((numbers_[board[cell]] >> i & 1) != 0)
          bits.planes[i] |= WideBits<N>::only(layout.place_of(cell));
      }
    }
    return bits;
  }

 private:
  std::array<int, kMaxColours + 1> numbers_{};
};

}  // namespace gridproof::vexed

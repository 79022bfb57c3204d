#include "gridproof/kinds/mayan/board.hpp"

#include <algorithm>

#include "gridproof/base/bits.hpp"

namespace gridproof::mayan {

int column_height(const Board& board, int x) {
  return static_cast<int>(std::ranges::find(board[x], 0) - board[x].begin());
}

Marks find_runs(const Board& board, int width, int run) {
  Marks marks{};
  for (int x = 0; x < width; ++x) {
    for (int y = 0; y < kMaxSide && board[x][y] != 0; ++y) {
      const Colour colour = board[x][y];
      int across = 1;
      while (x + across < width && board[x + across][y] == colour) ++across;
      for (int i = 0; across >= run && i < across; ++i) marks[x + i] |= 1U << y;

      int up = 1;
      while (y + up < kMaxSide && board[x][y + up] == colour) ++up;
      if (up >= run) marks[x] |= ((1U << up) - 1) << y;
    }
  }
  return marks;
}

void settle_column(Board& board, int x) {
  auto& column = board[x];
  std::ranges::fill(std::ranges::remove(column, 0), 0);
}

bool remove_marked(Board& board, const Marks& marks) {
  for (int x = 0; x < kMaxSide; ++x) {
    for (unsigned rows = marks[x]; rows != 0;) board[x][pop_lowest(rows)] = 0;
  }
  return marks != Marks{};
}

}  // namespace gridproof::mayan

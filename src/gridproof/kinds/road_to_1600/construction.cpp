#include "gridproof/kinds/road_to_1600/construction.hpp"

#include <algorithm>

namespace gridproof::road_to_1600 {

// All but the nine largest numbers form one path of neighbouring squares. Both pieces must follow
// it, because the next square always has the smallest number left. It winds inwards through
// L-shaped shells, where shell k holds the squares whose larger coordinate is k. It ends at (0,3),
// which is in line with the first square of the 3 by 3 core.
void construct_row(int row, std::span<std::uint32_t> numbers) {
  const auto side = static_cast<int>(numbers.size());
  const auto number_at = [&](int shell, int col) {
    const int along = (shell & 1) == 1 ? col - row : row - col;
    return side * side - shell * (shell + 1) + along;
  };
  for (int col = 0; col < row; ++col) numbers[col] = number_at(row, col);
  for (int col = row; col < side; ++col) numbers[col] = number_at(col, col);

  // The core at the top left takes the nine largest numbers, in this order. The rook goes
  // 1 2 3 5 8 4 7 6 9. The queen goes 1 2 3 4 7 6 5 8, and is then a knight's move from 9.
  constexpr std::array<std::array<int, 3>, 3> kCore{{{1, 2, 4}, {5, 3, 8}, {9, 6, 7}}};
  for (int col = 0; row < kSmallestSide && col < kSmallestSide; ++col) {
    numbers[col] = side * side - kSmallestSide * kSmallestSide + kCore[row][col];
  }
}

Board construct(int side) {
  Board board({side, side});
  for (int row = 0; row < side; ++row) construct_row(row, board.row(row));
  return board;
}

}  // namespace gridproof::road_to_1600

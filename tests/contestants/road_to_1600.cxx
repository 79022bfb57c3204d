#include <array>
#include <iostream>
#include <vector>

#include "contestant.hpp"

void contestant::road_to_1600(Mistake mistake) {
  int n = 0;
  std::cin >> n;
  if (n < 3) {
    std::cout << (n == 2 && mistake == "solves_two" ? "1 2\n4 3\n" : "-1\n");
    return;
  }
  std::vector board(n, std::vector<int>(n));
  int number = 0;
  // Each ring is walked the other way, and the last ends in the first square's column.
  for (int ring = n - 1; ring >= 3; --ring) {
    const bool goes_back = ring % 2 == 0 && mistake != "never_turns_back";
    for (int i = 0; i <= 2 * ring; ++i) {
      const int along = goes_back ? 2 * ring - i : i;
      (along <= ring ? board[along][ring] : board[ring][2 * ring - along]) = ++number;
    }
  }
  constexpr std::array kCore{1, 2, 4, 5, 3, 8, 9, 6, 7};
  for (int i = 0; i < 9; ++i) board[i / 3][i % 3] = number + kCore[i];
  for (const std::vector<int>& row : board) {
    for (const int square : row)
      std::cout << (mistake == "short_numbers" ? static_cast<short>(square) : square) << ' ';
    std::cout << '\n';
  }
}

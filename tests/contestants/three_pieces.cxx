#include <array>
#include <cstdlib>
#include <iostream>
#include <set>
#include <vector>

#include "contestant.hpp"

namespace {

bool reaches(int piece, int down, int right) {
  if (piece == 0) return std::abs(down * right) == 2;
  return piece == 1 ? down * right == 0 : std::abs(down) == std::abs(right);
}

}  // namespace

void contestant::three_pieces(Mistake mistake) {
  int n = 0;
  std::cin >> n;
  std::vector<int> numbers(n * n);
  int start = 0;
  for (int square = 0; square < n * n; ++square) {
    std::cin >> numbers[square];
    if (numbers[square] == 1) start = square;
  }
  const int swap_order = mistake == "ignores_swaps_in_ties" ? 0 : 1;
  // Steps, the order in a tie, the last number, the square, the piece, swaps.
  std::set<std::array<int, 6>> queue{
      {0, 0, 1, start, 0, 0}, {0, 0, 1, start, 1, 0}, {0, 0, 1, start, 2, 0}};
  std::set<std::array<int, 3>> done;
  for (int furthest = 1; !queue.empty();) {
    const auto [steps, tie, last, at, piece, swaps] = queue.extract(queue.begin()).value();
    if (last == n * n) {
      std::cout << steps << ' ' << swaps << '\n';
      return;
    }
    if (!done.insert({last, at, piece}).second) continue;
    if (last > furthest && mistake == "one_piece_per_leg") queue.clear();
    furthest = std::max(furthest, last);
    for (int other = 0; other < 3 && (numbers[at] == last || mistake != "swaps_only_on_numbers");
         ++other)
      queue.insert({steps + 1, tie + swap_order, last, at, other, swaps + 1});
    for (int to = 0; to < n * n; ++to) {
      if (reaches(piece, to / n - at / n, to % n - at % n))
        queue.insert({steps + 1, tie, last + (numbers[to] == last + 1 ? 1 : 0), to, piece, swaps});
    }
  }
}

#include "gridproof/kinds/road_to_1600/separation.hpp"

#include <algorithm>
#include <limits>
#include <numeric>

#include "gridproof/base/random.hpp"
#include "gridproof/kinds/road_to_1600/construction.hpp"
#include "gridproof/kinds/road_to_1600/walk.hpp"

namespace gridproof::road_to_1600 {
namespace {

constexpr int kLargestExhaustiveArea = 9;

class BoardSearch {
 public:
  BoardSearch(const Duel& duel, Budget& budget, Effort& effort)
      : duel_(duel), budget_(budget), effort_(effort), random_(duel.seed), board_(duel.size) {}

  std::optional<Board> try_every_board() {
    const auto numbers = board_.cells();
    std::iota(numbers.begin(), numbers.end(), 1);
    do {
      if (advantage() > 0) return board_;
    } while (std::ranges::next_permutation(numbers).found);
    return std::nullopt;
  }

  Board search_locally() {
    // Rounds start alternately from a tour of the first piece and from a shuffle, and grow longer.
    for (std::int64_t round = 0;; ++round) {
      if (round % 2 == 0) {
        number_along_tour();
      } else {
        auto numbers = board_.cells();
        random_.shuffle(numbers);
      }
      if (hill_climb(500 * (1 + round / 2))) return board_;
    }
  }

 private:
  /// How much less the first piece pays than the second.
  int advantage() {
    ++effort_.expanded;
    constexpr int kSmallArea = 64;  // below this, setting up the fast walk costs more than it saves
    const auto pays = [&](const ChessPiece& piece) {
      return board_.size().area() <= kSmallArea ? walk_plainly(board_, piece, budget_)
                                                : walk(board_, piece, budget_);
    };
    return pays(duel_.pieces[1]) - pays(duel_.pieces[0]);
  }

  /// Swaps two numbers at a time, and undoes a swap that lowers the advantage. A walk gets stuck
  /// near its end, so half of the swaps are among the largest numbers, which change only the end.
  bool hill_climb(std::int64_t tries) {
    constexpr int kEndgame = 12;
    const auto numbers = board_.cells();
    const int area = board_.size().area();
    int best = advantage();
    for (; best <= 0 && tries > 0; --tries) {
      const int lowest = random_.one_in(2) ? std::max(1, area - kEndgame) : 1;
      const auto first = std::ranges::find(numbers, random_.between(lowest, area));
      const auto second = std::ranges::find(numbers, random_.between(lowest, area));
      std::iter_swap(first, second);
      if (const int now = advantage(); now >= best) {
        best = now;
      } else {
        std::iter_swap(first, second);
      }
    }
    return best > 0;
  }

  /// Numbers the squares along a path of the first piece, which then follows it and seldom pays.
  /// The path always steps to the square with the fewest onward moves (Warnsdorff's rule).
  void number_along_tour() {
    ChessPiece stepper{{}, duel_.pieces[0].leaps, {}};
    stepper.leaps.insert(stepper.leaps.end(), duel_.pieces[0].rides.begin(),
                         duel_.pieces[0].rides.end());
    const Size size = board_.size();
    board_.reset(size);
    const auto is_free = [&](Cell cell) { return size.contains(cell) && board_[cell] == 0; };

    Cell next = size.cell(random_.below(size.area()));
    int first_free = 0;
    for (int number = 1; number <= size.area(); ++number) {
      budget_.spend();
      while (!is_free(next)) next = size.cell(first_free++);
      const Cell cell = next;
      board_[cell] = number;
      int fewest = std::numeric_limits<int>::max();
      for_each_target(stepper, cell, is_free, [&](Cell to) {
        int onward_moves = 0;
        for_each_target(stepper, to, is_free, [&](Cell) { ++onward_moves; });
        if (onward_moves >= fewest) return;
        next = to;
        fewest = onward_moves;
      });
    }
  }

  const Duel& duel_;
  Budget& budget_;
  Effort& effort_;
  Random random_;
  Board board_;
};

}  // namespace

std::optional<Board> find_separating_board(const Duel& duel, Budget& budget, Effort& effort) {
  const auto& [first, second] = duel.pieces;
  if (first.leaps == second.leaps && first.rides == second.rides) return std::nullopt;
  if (duel.pieces == contest_pieces() && duel.size.rows >= kSmallestSide) {
    return construct(duel.size.rows);
  }
  BoardSearch search(duel, budget, effort);
  if (duel.size.area() <= kLargestExhaustiveArea) return search.try_every_board();
  return search.search_locally();
}

}  // namespace gridproof::road_to_1600

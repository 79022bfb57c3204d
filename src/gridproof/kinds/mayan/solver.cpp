#include "gridproof/kinds/mayan/solver.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "gridproof/kinds/mayan/packed_search.hpp"
#include "gridproof/search/best_solution.hpp"

namespace gridproof::mayan {
namespace {

/// Numbers the colours on a board from 1 without gaps, so that they need the fewest planes.
struct Palette {
  std::array<int, kMaxColours + 1> number{};
  int size = 0;

  explicit Palette(const Board& board) {
    for (const auto& column : board) {
      for (const Colour colour : column) {
        if (colour != 0 && number[colour] == 0) number[colour] = ++size;
      }
    }
  }
};

/// Tries each length from `shortest` to `longest`. `unsolvable` means that none of them works.
template <int Planes>
Outcome<Move> search_packed(const Board& board, int width, int shortest, int longest,
                            Budget& budget) {
  const Palette palette(board);
  PackedBoard<Planes> packed;
  for (int x = 0; x < width; ++x) {
    for (int y = 0; y < kPackedSide; ++y)
      packed.put(kColumnBits * x + y, palette.number[board[x][y]]);
  }
  return within_limits<Move>([&](Outcome<Move>& outcome) {
    outcome.lower_bound = shortest;
    PackedSearch<Planes> search(width, palette.size, budget, outcome.effort);
    for (; outcome.lower_bound <= longest; ++outcome.lower_bound) {
      if (auto moves = search.solve(packed, outcome.lower_bound); !moves.empty()) {
        return outcome.set_optimal(std::move(moves));
      }
    }
    outcome.verdict = Verdict::unsolvable;
  });
}

auto packed_search_for(const Board& board) {
  const int colours = Palette(board).size;
  if (colours < 4) return search_packed<2>;
  return colours < 8 ? search_packed<3> : search_packed<4>;
}

}  // namespace

Outcome<Move> solve(const Rules& rules, const Rules::State& from, Budget& budget, Solver) {
  const Puzzle& puzzle = rules.puzzle();
  const int bound = rules.lower_bound(from);
  const bool fits = puzzle.run == kContestRun && puzzle.width <= kPackedSide &&
                    rules.stack_height() <= kPackedSide;
  if (!fits || bound == 0 || bound == kLost) return best_solution(rules, from, budget);

  const auto search = packed_search_for(from.board);
  if (puzzle.exact_moves) return search(from.board, puzzle.width, bound, bound, budget);

  // Deepening finds short solutions fast, but only a search of all positions proves there is none.
  constexpr int kDeepest = 10;
  Outcome<Move> shallow = search(from.board, puzzle.width, bound, kDeepest, budget);
  if (shallow.verdict != Verdict::unsolvable) return shallow;
  Outcome<Move> deep = breadth_first(rules, from, budget);
  deep.lower_bound = std::max(deep.lower_bound, shallow.lower_bound);
  return deep;
}

}  // namespace gridproof::mayan

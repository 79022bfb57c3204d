#include <algorithm>

#include "gridproof/kinds/mayan/kind.hpp"
#include "gridproof/kinds/mayan/packed_search.hpp"
#include "gridproof/kinds/mayan/unmoves.hpp"
#include "gridproof/search/algorithms/plain_search.hpp"
#include "gridproof/search/algorithms/shortest.hpp"

namespace gridproof::mayan {
namespace {

/// Tries each length from `fewest` to `most`. `unsolvable` means that none of them works.
template <int Planes>
Outcome<Move> search_packed(const Puzzle& puzzle, int colours, int fewest, int most,
                            Budget& budget) {
  PackedBoard<Planes> packed;
  for (int x = 0; x < puzzle.width; ++x) {
    for (int y = 0; y < kPackedSide; ++y) packed.put(kColumnBits * x + y, puzzle.board[x][y]);
  }
  return within_limits<Move>(budget, [&](Outcome<Move>& outcome) {
    outcome.lower_bound = fewest;
    PackedSearch<Planes> search(puzzle.width, colours, budget, outcome.effort);
    for (; outcome.lower_bound <= most; ++outcome.lower_bound) {
      if (auto moves = search.solve(packed, outcome.lower_bound); !moves.empty()) {
        return outcome.set_optimal(std::move(moves));
      }
    }
    outcome.verdict = Verdict::unsolvable;
  });
}

bool fits_packed_board(const Rules& rules) {
  return rules.puzzle().run == kContestRun && rules.puzzle().width <= kPackedSide &&
         rules.stack_height() <= kPackedSide;
}

Outcome<Move> deepen(const Rules& rules, const Board& board, int fewest, int most, Budget& budget) {
  // Colours that are numbered without gaps need the fewest planes.
  Puzzle puzzle = rules.puzzle();
  puzzle.board = board;
  const int colours = renumber_colours(puzzle);
  if (colours < 4) return search_packed<2>(puzzle, colours, fewest, most, budget);
  if (colours < 8) return search_packed<3>(puzzle, colours, fewest, most, budget);
  return search_packed<4>(puzzle, colours, fewest, most, budget);
}

/// Iterative deepening is by far the fastest way to a short solution. But it has no solution to
/// show at a limit, and cannot prove that none exists. The general search can, so they alternate.
Outcome<Move> solve_in_fewest(const Rules& rules, const Rules::State& from, Budget& budget) {
  struct Round {
    int max_depth;
    AnytimePlan plan;
  };
  Outcome<Move> found;
  found.lower_bound = rules.lower_bound(from);
  for (const Round& round : {Round{5, {.proof_share = 1, .most_expanded = 2000}}, Round{10, {}}}) {
    if (fits_packed_board(rules)) {
      const int most = std::min(round.max_depth, found.upper_bound.value_or(kLost));
      Outcome<Move> shallow = deepen(rules, from.board, found.lower_bound, most, budget);
      found.effort += shallow.effort;
      found.lower_bound = shallow.lower_bound;
      found.limit = shallow.limit;
      if (shallow.verdict == Verdict::optimal) found.set_optimal(std::move(shallow.moves));
      if (found.is_final(budget)) return found;
    }
    found = shortest(rules, from, budget, round.plan, found);
    if (found.is_final(budget)) break;
  }
  if (found.verdict != Verdict::optimal) return found;

  const int length = found.lower_bound;
  Outcome<Move> smallest = fits_packed_board(rules)
                               ? deepen(rules, from.board, length, length, budget)
                               : exact_depth(rules, from, length, budget);
  found.effort += smallest.effort;
  found.limit = smallest.limit;
  if (!smallest.limit) found.moves = std::move(smallest.moves);
  return found;
}

}  // namespace

Outcome<Move> solve(const Rules& rules, const Rules::State& from, Budget& budget, Solver) {
  const int bound = rules.lower_bound(from);
  if (bound == 0 || bound == kLost) return plain_search(rules, from, budget);
  if (!rules.puzzle().exact_moves) return solve_in_fewest(rules, from, budget);
  if (!fits_packed_board(rules)) return plain_search(rules, from, budget);
  return deepen(rules, from.board, bound, bound, budget);
}

}  // namespace gridproof::mayan

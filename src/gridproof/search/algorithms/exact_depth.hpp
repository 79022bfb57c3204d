#pragma once

#include <algorithm>
#include <utility>
#include <vector>

#include "gridproof/base/bits.hpp"
#include "gridproof/search/budget.hpp"
#include "gridproof/search/outcome.hpp"
#include "gridproof/search/space.hpp"
#include "gridproof/search/storage/store.hpp"

namespace gridproof {
namespace detail {

template <Space S>
class ExactDepthSearch {
 public:
  using Move = typename S::Move;
  using State = typename S::State;

  ExactDepthSearch(const S& space, int length, Budget& budget, Effort& effort)
      : space_(space),
        budget_(budget),
        effort_(effort),
        store_(make_store(space, budget)),
        tried_(budget, words_for(length + 1)) {}

  /// On success, appends the winning moves to `reversed`, the last one first.
  bool wins(const State& state, int moves_left, std::vector<Move>& reversed) {
    if (space_.is_goal(state)) return moves_left == 0;
    if (moves_left == 0 || lower_bound_of(space_, state) > moves_left) return false;
    if (!is_first_try(state, moves_left)) return false;

    budget_.spend();
    ++effort_.expanded;
    bool won = false;
    space_.for_each_move(state, [&](const Move& move, const State& next) {
      if (won) return;
      won = wins(next, moves_left - 1, reversed);
      if (won) reversed.push_back(move);
    });
    return won;
  }

 private:
  /// A success ends the search, so any earlier try failed. But a failure says nothing about any
  /// other number of moves left, so each number has its own bit.
  bool is_first_try(const State& state, int moves_left) {
    const auto [id, is_new] = store_.insert(state);
    if (is_new) {
      tried_.add();
      ++effort_.states;
    }
    Word* const tried = tried_.record(id).data();
    if (test_bit(tried, moves_left)) return false;
    set_bit(tried, moves_left);
    return true;
  }

  const S& space_;
  Budget& budget_;
  Effort& effort_;
  Store<S> store_;
  RecordArray<Word> tried_;
};

}  // namespace detail

/// Finds the first solution, in the space's order of moves, that reaches a goal on move `length`
/// and not before. It is a depth-first search, and recurses `length` deep.
template <Space S>
Outcome<typename S::Move> exact_depth(const S& space, const typename S::State& from, int length,
                                      Budget& budget) {
  using Move = typename S::Move;
  return within_limits<Move>(budget, [&](Outcome<Move>& outcome) {
    outcome.lower_bound = length;
    std::vector<Move> moves;
    if (detail::ExactDepthSearch<S>(space, length, budget, outcome.effort)
            .wins(from, length, moves)) {
      std::ranges::reverse(moves);
      outcome.set_optimal(std::move(moves));
    } else {
      outcome.verdict = Verdict::unsolvable;
    }
  });
}

}  // namespace gridproof

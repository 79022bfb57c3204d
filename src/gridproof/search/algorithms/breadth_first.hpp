#pragma once

#include <algorithm>
#include <optional>

#include "gridproof/search/algorithms/trace_back.hpp"
#include "gridproof/search/budget.hpp"
#include "gridproof/search/outcome.hpp"
#include "gridproof/search/space.hpp"
#include "gridproof/search/storage/store.hpp"

namespace gridproof {

/// Finds the solution with the fewest moves, and of those the first in the space's order of moves.
/// States whose lower bound is `kLost` are not stored.
template <Space S>
Outcome<typename S::Move> breadth_first(const S& space, const typename S::State& from,
                                        Budget& budget) {
  using Move = typename S::Move;
  return within_limits<Move>(budget, [&](Outcome<Move>& outcome) {
    if (space.is_goal(from)) return outcome.set_optimal({});
    if (const int bound = lower_bound_of(space, from); bound != kLost) {
      outcome.lower_bound = std::max(1, bound);
    }
    // Ids are in order of discovery, so the store is the queue.
    Store<S> store = make_store(space, budget);
    RecordArray<StateId> parents(budget);
    store.insert(from);
    parents.push_back(0);
    outcome.effort.states = 1;

    int depth = 0;
    for (StateId id = 0, depth_end = 1; id < store.size(); ++id) {
      if (id == depth_end) {
        depth_end = store.size();
        outcome.lower_bound = std::max(outcome.lower_bound, ++depth + 1);
      }
      budget.spend();
      ++outcome.effort.expanded;
      std::optional<Move> winning;
      space.for_each_move(store[id], [&](const Move& move, const typename S::State& next) {
        if (winning) return;
        if (space.is_goal(next)) {
          winning = move;
        } else if (lower_bound_of(space, next) != kLost && store.insert(next).is_new) {
          parents.push_back(id);
          ++outcome.effort.states;
        }
      });
      if (winning) {
        const auto never = [](const Move&, const Move&) { return false; };
        outcome.set_optimal(trace_back(space, store, parents, id, never));
        outcome.moves.push_back(*winning);
        return;
      }
    }
    outcome.verdict = Verdict::unsolvable;
  });
}

}  // namespace gridproof

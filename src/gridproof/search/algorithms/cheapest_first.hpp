#pragma once

#include <functional>
#include <memory_resource>
#include <queue>
#include <utility>
#include <vector>

#include "gridproof/search/algorithms/trace_back.hpp"
#include "gridproof/search/budget.hpp"
#include "gridproof/search/outcome.hpp"
#include "gridproof/search/space.hpp"
#include "gridproof/search/storage/store.hpp"

namespace gridproof {

/// The solution whose moves have the least total `Cost`, by Dijkstra's algorithm.
template <Space S>
  requires Weighted<S>
Outcome<typename S::Move> cheapest_first(const S& space, const typename S::State& from,
                                         Budget& budget) {
  using Move = typename S::Move;
  using State = typename S::State;
  // No two entries are equal, so every heap implementation pops them in the same order.
  using Entry = std::pair<Cost, StateId>;
  using Queue = std::priority_queue<Entry, std::pmr::vector<Entry>, std::greater<>>;

  return within_limits<Move>(budget, [&](Outcome<Move>& outcome) {
    if (const int bound = lower_bound_of(space, from); bound != kLost) outcome.lower_bound = bound;
    Store<S> store = make_store(space, budget);
    RecordArray<StateId> parents(budget);
    RecordArray<Cost> costs(budget);
    Queue queue({}, std::pmr::vector<Entry>(&budget));

    const auto offer = [&](const State& state, Cost cost, StateId parent) {
      const auto [id, is_new] = store.insert(state);
      if (is_new) {
        parents.add();
        costs.add();
        ++outcome.effort.states;
      } else if (costs[id] <= cost) {
        return;
      }
      parents[id] = parent;
      costs[id] = cost;
      queue.emplace(cost, id);
    };

    offer(from, {}, 0);
    while (!queue.empty()) {
      const Cost cost = queue.top().first;
      const StateId id = queue.top().second;
      queue.pop();
      if (cost != costs[id]) continue;  // a cheaper path was found since this entry
      const State state = store[id];
      if (space.is_goal(state)) {
        const auto is_cheaper = [&](const Move& a, const Move& b) {
          return space.cost(a) < space.cost(b);
        };
        return outcome.set_optimal(trace_back(space, store, parents, id, is_cheaper));
      }
      budget.spend();
      ++outcome.effort.expanded;
      space.for_each_move(state, [&](const Move& move, const State& next) {
        if (lower_bound_of(space, next) != kLost) offer(next, cost + space.cost(move), id);
      });
    }
    outcome.verdict = Verdict::unsolvable;
  });
}

}  // namespace gridproof

#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "gridproof/search/analysis/dead_state_finder.hpp"
#include "gridproof/search/outcome.hpp"
#include "gridproof/search/space_check.hpp"

namespace gridproof {

template <class Move>
struct SpaceAnalysis {
  /// If set, the counts of states are lower bounds, and there may be an earlier fatal move.
  std::optional<Limit> limit;
  /// Those that can be reached and are no goal.
  std::uint64_t states = 0;
  /// Those of them from which no goal can be reached.
  std::uint64_t dead_states = 0;
  /// How many sequences of moves are best solutions, in decimal; empty if that is not known.
  std::string optimal_solutions;
  /// The fewest moves whose last turns a puzzle that can be won into one that cannot; or none.
  std::vector<Move> earliest_fatal;
};

/// Visits every state of a space, on one thread. If moves have costs, only those from the start may
/// cost nothing.
template <class S>
SpaceAnalysis<MoveOf<S>> analyse_space(const S& space, const Limits& limits = {}) {
  check_space<S>();
  SpaceAnalysis<MoveOf<S>> analysis;
  if constexpr (Space<S>) {
    Budget budget(limits);
    const auto outer_limit = run_within_limits([&] {
      SpaceGraph<S> graph(space, budget);
      GraphStatistics statistics(graph, budget);
      DeadStateFinder liveness(graph, statistics, budget);
      analysis.limit = run_within_limits([&] {
        statistics.visit_all([] { return false; });
        liveness.decide();
      });
      analysis.states = graph.size();
      for (StateId id = 0; id < statistics.reached(); ++id)
        analysis.dead_states += liveness[id] == Liveness::dead ? 1 : 0;
      if (statistics.has_count()) analysis.optimal_solutions = statistics.count();
      const std::optional<StateId> trap = liveness.nearest_trap();
      const Route route = trap ? statistics.route_to(*trap) : Route();
      for (std::size_t i = 0; i + 1 < route.size(); ++i)
        analysis.earliest_fatal.push_back(
            graph.move_at(route[i], graph.branch_between(route[i], route[i + 1])));
    });
    if (outer_limit) analysis.limit = outer_limit;
  }
  return analysis;
}

}  // namespace gridproof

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
  /// The states that can be reached, without the goals.
  std::uint64_t states = 0;
  /// The reachable states from which no goal can be reached.
  std::uint64_t dead_states = 0;
  /// How many sequences of moves are best solutions, in decimal; empty if that is not known.
  std::string optimal_solutions;
  /// The shortest sequence whose last move makes a solvable puzzle unsolvable; empty if none does.
  std::vector<Move> earliest_fatal;
};

/// Visits every state of a space, on one thread. If moves have costs, each must cost more than
/// `Cost{}`, except for moves from the start.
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

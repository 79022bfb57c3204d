#include "gridproof/tools/solve/nearest_miss.hpp"

#include <algorithm>
#include <functional>
#include <queue>

namespace gridproof {
namespace {

/// Searches breadth first, so that the way to the nearest miss of a small level is a shortest one.
/// In a larger level it then goes on from the states that look best.
class NearestMissSearch {
 public:
  NearestMissSearch(MoveGraph& graph, Budget& budget) : graph_(graph), budget_(budget) {}

  MoveList run() && {
    constexpr StateId kBreadthFirst = 20'000;
    constexpr StateId kMostStates = 100'000;
    if (graph_.size() == 0) return {};
    run_within_limits([&] {
      discover(0);
      StateId next = 0;
      while (next < graph_.size() && graph_.size() < kBreadthFirst) expand(next++);
      while (!open_.empty() && graph_.size() < kMostStates) {
        const StateId id = open_.top().second;
        open_.pop();
        if (id >= next) expand(id);
      }
    });
    Route route{nearest_.second};
    while (route.back() != 0) route.push_back(parents_[route.back()]);
    std::ranges::reverse(route);
    return graph_.names_along(route);
  }

 private:
  using Entry = std::pair<std::int64_t, StateId>;

  /// New states have the next ids, in order.
  void discover(StateId parent) {
    const auto id = static_cast<StateId>(parents_.size());
    parents_.push_back(parent);
    const Entry entry{graph_.remoteness(id), id};
    nearest_ = std::min(nearest_, entry);
    open_.push(entry);
  }

  void expand(StateId id) {
    budget_.check_time();
    graph_.branches(id, std::nullopt);
    while (parents_.size() < graph_.size()) discover(id);
  }

  MoveGraph& graph_;
  Budget& budget_;
  std::vector<StateId> parents_;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open_;
  Entry nearest_{INT64_MAX, 0};
};

}  // namespace

MoveList find_nearest_miss(const Level& level, const Limits& limits) {
  MoveList moves;
  if (level.abilities().explorable == nullptr) return moves;
  Budget budget({.time = limits.time, .memory = limits.memory, .cancelled = limits.cancelled});
  try {
    run_within_limits([&] {
      level.explorable().explore(
          budget, [&](MoveGraph& graph) { moves = NearestMissSearch(graph, budget).run(); });
    });
  } catch (const Unpredictable&) {
    return {};
  }
  return moves;
}

}  // namespace gridproof

#pragma once

#include <cstdint>
#include <functional>
#include <limits>
#include <optional>

#include "gridproof/search/algorithms/search_tree.hpp"
#include "gridproof/search/parallel/worker_pool.hpp"

namespace gridproof {

struct AnytimePlan {
  /// Once there is a solution, A* expands this many states for each one that the searches for a
  /// better one expand. 0 leaves A* to run alone from the start.
  int proof_share = 6;
  /// Give up, with no limit reported, once this many states have been expanded.
  std::uint64_t most_expanded = std::numeric_limits<std::uint64_t>::max();
  /// Stop soon after the first solution, even if the budget does not ask for that.
  bool takes_any = false;
  /// Whether the space has both a lower bound and an estimate.
  bool has_two_guides = false;
  /// Whether the space has a lower bound. If not, breadth-first search replaces A*.
  bool has_bound = true;
  /// Whether the space has a lower bound or an estimate, which a beam needs.
  bool has_guide = true;
  bool has_facts = false;
  bool has_macro_moves = false;
  /// Roughly how many microseconds it takes to expand a state. It must not come from a clock.
  int state_cost = 3;
  /// For about this many microseconds, the exact search runs alone.
  int head_start = 10'000;
};

using TrailListener = std::function<void(const Trail&)>;

/// A space as the searches see it: its expanders, the key of its start, and who takes its
/// solutions.
struct KeyedSpace {
  WorkerPool& pool;
  Key root;
  TrailListener on_better;
};

/// An anytime search that tightens both bounds of `progress`. A* raises the lower. An exploration
/// looks for a first solution, a neighbourhood search shortens it, and ever wider beams try both.
/// Turns are measured in states, so every run is the same. A* works on `exact`, and the others on
/// `rough`, which is the same space and may have other keys. `known` is a solution in those keys.
///
/// On return the bounds are equal, or the lower is `kLost` if there is no solution. It returns
/// earlier at `most_expanded`, soon after a solution under `takes_any`, or once the lower bound
/// exceeds the budget's `longest()`. Throws `LimitReached`.
void close_gap(const KeyedSpace& exact, const KeyedSpace& rough, std::optional<Trail> known,
               const AnytimePlan& plan, SearchProgress& progress);

/// The same for one pool, with each better solution given to `on_better`.
inline void close_gap(WorkerPool& pool, Key root, const AnytimePlan& plan, SearchProgress& progress,
                      const TrailListener& on_better) {
  close_gap({pool, root, on_better}, {pool, root, on_better}, std::nullopt, plan, progress);
}

/// The same, with each better solution put into `best`.
inline void close_gap(WorkerPool& pool, Key root, const AnytimePlan& plan, SearchProgress& progress,
                      std::optional<Trail>& best) {
  close_gap(pool, root, plan, progress, [&](const Trail& trail) { best = trail; });
}

}  // namespace gridproof

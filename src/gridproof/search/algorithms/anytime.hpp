#pragma once

#include <cstdint>
#include <functional>
#include <limits>
#include <optional>

#include "gridproof/search/algorithms/search_tree.hpp"
#include "gridproof/search/parallel/worker_pool.hpp"

namespace gridproof {

struct AnytimePlan {
  /// A* expands this many states for each one that beam search expands. 0 turns beam search off.
  int proof_share = 6;
  /// Give up, with no limit reported, once this many states have been expanded.
  std::uint64_t most_expanded = std::numeric_limits<std::uint64_t>::max();
  /// Stop at the first solution, even if the budget does not ask for that.
  bool takes_any = false;
  /// Whether the space has both a lower bound and an estimate.
  bool has_two_guides = false;
  /// Whether the space has a lower bound. If not, breadth-first search replaces A*.
  bool has_bound = true;
};

using TrailListener = std::function<void(const Trail&)>;

/// An anytime search that tightens both bounds of `progress`. Ever wider beam searches lower the
/// upper bound, and A* raises the lower. Turns are measured in states, so every run is the same.
///
/// Each better solution goes to `on_better`. On return the bounds are equal, or the lower is
/// `kLost` if there is no solution. It returns earlier at `most_expanded`, at a solution under
/// `takes_any`, or once the lower bound exceeds the budget's `longest()`. Throws `LimitReached`.
void close_gap(WorkerPool& pool, Key root, const AnytimePlan& plan, SearchProgress& progress,
               const TrailListener& on_better);

/// The same, with each better solution put into `best`.
inline void close_gap(WorkerPool& pool, Key root, const AnytimePlan& plan, SearchProgress& progress,
                      std::optional<Trail>& best) {
  close_gap(pool, root, plan, progress, [&](const Trail& trail) { best = trail; });
}

}  // namespace gridproof

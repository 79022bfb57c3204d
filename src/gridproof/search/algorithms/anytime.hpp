#pragma once

#include <cstdint>
#include <functional>
#include <limits>
#include <optional>

#include "gridproof/search/algorithms/search_tree.hpp"
#include "gridproof/search/parallel/worker_pool.hpp"

namespace gridproof {

struct AnytimePlan {
  /// A* expands this many states for each that a beam does. 0 means no beams.
  int proof_share = 6;
  /// Give up, with no limit reported, once this many states have been expanded.
  std::uint64_t most_expanded = std::numeric_limits<std::uint64_t>::max();
  /// Stop at the first solution, whatever the limits say.
  bool takes_any = false;
  /// The space has both a bound and an estimate.
  bool has_two_guides = false;
  /// Without one, a sweep takes the place of A*.
  bool has_bound = true;
};

using TrailListener = std::function<void(const Trail&)>;

/// Narrows the gap between the bounds of `progress` from both sides in turn: ever wider beams look
/// for shorter solutions, and A* rules lengths out. Turns are measured in states and not in time,
/// so that every run is the same.
///
/// Each better solution goes to `on_better`. On return the lower bound equals the upper, or is
/// `kLost` for no solution, unless the plan or `takes_any` ended the search. Throws `LimitReached`.
void close_gap(WorkerPool& pool, Key root, const AnytimePlan& plan, SearchProgress& progress,
               const TrailListener& on_better);

/// The same, with each better solution put into `best`.
inline void close_gap(WorkerPool& pool, Key root, const AnytimePlan& plan, SearchProgress& progress,
                      std::optional<Trail>& best) {
  close_gap(pool, root, plan, progress, [&](const Trail& trail) { best = trail; });
}

}  // namespace gridproof

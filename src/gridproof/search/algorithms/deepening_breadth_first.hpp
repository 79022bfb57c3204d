#pragma once

#include <cstdint>
#include <optional>

#include "gridproof/search/algorithms/parallel_breadth_first.hpp"

namespace gridproof {

/// Breadth-first search that turns to iterative deepening while its expander has a strong bound
/// (Zhou and Hansen, 2006). Each iteration prunes as if a solution of some length were known. So it
/// expands a few times as many states as A* would, with the speed and memory of breadth-first
/// search.
class DeepeningBreadthFirst {
 public:
  DeepeningBreadthFirst(WorkerPool& pool, Key root) : pool_(pool), root_(root) {}

  std::uint64_t size() const { return size_; }
  std::uint64_t expanded() const { return expanded_; }

  /// These two work as in `AStar`.
  int lower_bound() const { return lower_bound_; }
  std::optional<Trail> advance(int cutoff);

 private:
  void consider_deepening(int typical_bound, int cutoff);
  void begin_next_iteration(std::uint64_t last_size, int typical_bound, int cutoff);

  WorkerPool& pool_;
  Key root_;
  std::optional<ParallelBreadthFirst> unlimited_;  // it waits while there is an iteration
  std::optional<ParallelBreadthFirst> iteration_;  // it finds the solutions shorter than `limit_`
  int limit_ = 0;
  int step_ = 0;                     // from the previous limit
  std::uint64_t previous_size_ = 0;  // 0 if the previous iteration had another bound
  bool has_bound_changed_ = false;   // during this iteration
  int bound_found_too_weak_ = 0;
  int lower_bound_ = 1;
  std::uint64_t size_ = 0;
  std::uint64_t expanded_ = 0;
};

}  // namespace gridproof

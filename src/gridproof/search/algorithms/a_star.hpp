#pragma once

#include <optional>
#include <vector>

#include "gridproof/search/algorithms/search_tree.hpp"

namespace gridproof {

/// A* that runs one round per call. The bound need not be consistent, because a state is reopened
/// when a shorter path to it is found.
class AStar {
 public:
  AStar(WorkerPool& pool, Key root, int root_bound = 1)
      : tree_(pool, {1, false}, root, root_bound) {}

  std::uint64_t size() const { return tree_.size(); }
  std::uint64_t expanded() const { return tree_.expanded(); }

  /// The lowest f-value, or `kLost` if no state is open. A shortest solution passes through an open
  /// state at its true depth, so it has at least this many moves, unless a cutoff has pruned it.
  int lower_bound() const { return tree_.lowest_rank(); }

  /// Expands some states of the lowest f-value, pruning paths of `cutoff` moves or more. Any
  /// solution is optimal, because its last state had that f-value and a bound of at least 1.
  std::optional<Trail> advance(int cutoff) {
    const int rank = tree_.lowest_rank();
    return tree_.grow(cutoff, [&](int shard, std::vector<StateId>& batch) {
      BucketQueue& open = tree_.open(shard);
      while (open.lowest_rank() == rank && batch.size() < SearchTree::kBatch) {
        batch.push_back(open.pop());
      }
    });
  }

 private:
  SearchTree tree_;
};

}  // namespace gridproof

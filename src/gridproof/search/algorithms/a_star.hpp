#pragma once

#include <optional>
#include <vector>

#include "gridproof/search/algorithms/search_tree.hpp"

namespace gridproof {

/// A*, a round at a time. The bound need not be consistent: a state that is reached by a shorter
/// way is opened again.
class AStar {
 public:
  AStar(WorkerPool& pool, Key root, int root_bound = 1)
      : tree_(pool, {1, false}, root, root_bound) {}

  std::uint64_t size() const { return tree_.size(); }
  std::uint64_t expanded() const { return tree_.expanded(); }

  /// A shortest solution passes through an open state by a shortest way, so it has at least this
  /// many moves, or at least a cutoff that was given. `kLost` if no state is open.
  int lower_bound() const { return tree_.lowest_rank(); }

  /// Expands some states of the lowest rank. A solution that it returns is a shortest one, as its
  /// last state had that rank and a bound of at least 1.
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

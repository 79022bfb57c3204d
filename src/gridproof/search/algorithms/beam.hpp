#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <memory_resource>
#include <optional>
#include <vector>

#include "gridproof/search/algorithms/search_tree.hpp"

namespace gridproof {

/// Beam search: breadth-first search that keeps only the `width` states with the best estimates or
/// bounds at each depth. It finds good solutions early, but proves nothing.
class Beam {
 public:
  Beam(WorkerPool& pool, Key root, std::size_t width, bool by_estimate)
      : tree_(pool, {0, by_estimate}, root, 0),
        layers_left_(static_cast<int>(16 * std::sqrt(width))),
        width_per_shard_(std::max<std::size_t>(width / kShards, 1)),
        layer_(kShards, &pool.budget()) {}

  std::uint64_t size() const { return tree_.size(); }
  std::uint64_t expanded() const { return tree_.expanded(); }

  bool is_spent() const {
    return is_layer_done() && (layers_left_ == 0 || tree_.lowest_rank() == BucketQueue::kNoRank);
  }

  std::optional<Trail> advance(int cutoff) {
    if (is_layer_done()) choose_layer();
    return tree_.grow(cutoff, [&](int shard, std::vector<StateId>& batch) {
      std::pmr::vector<StateId>& left = layer_[shard];
      for (; !left.empty() && batch.size() < SearchTree::kBatch; left.pop_back()) {
        batch.push_back(left.back());
      }
    });
  }

 private:
  bool is_layer_done() const {
    return std::ranges::all_of(layer_, [](const auto& ids) { return ids.empty(); });
  }

  /// States are spread evenly by hash, so each shard can keep its own best with no global sort.
  void choose_layer() {
    --layers_left_;
    for (int shard = 0; shard < kShards; ++shard) {
      BucketQueue& open = tree_.open(shard);
      while (open.lowest_rank() != BucketQueue::kNoRank &&
             layer_[shard].size() < width_per_shard_) {
        layer_[shard].push_back(open.pop());
      }
      open.clear();
    }
  }

  SearchTree tree_;
  int layers_left_;  // without a depth limit, a beam could wander for ever
  std::size_t width_per_shard_;
  std::pmr::vector<std::pmr::vector<StateId>> layer_;
};

}  // namespace gridproof

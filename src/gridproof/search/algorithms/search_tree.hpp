#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "gridproof/search/parallel/worker_pool.hpp"
#include "gridproof/search/storage/block_pool.hpp"
#include "gridproof/search/storage/bucket_queue.hpp"
#include "gridproof/search/storage/key_set.hpp"

namespace gridproof {

/// The states that a search has reached, each with the shortest path to it found so far, and an
/// open list ordered by rank. It grows in rounds: every shard expands a batch, and then every shard
/// stores the successors that hash to it. So threads need no lock per state.
class SearchTree {
 public:
  static constexpr std::size_t kBatch = 128;

  /// A state's rank is `per_move` times its depth, plus its bound or estimate.
  struct Ranking {
    int per_move;
    bool by_estimate;
  };

  /// Moves the ids that a shard is to expand from its open list into `batch`.
  using Choose = std::function<void(int shard, std::vector<StateId>& batch)>;

  SearchTree(WorkerPool& pool, Ranking ranking, Key root, int root_rank);

  BucketQueue& open(int shard) { return shards_[shard].open; }
  int lowest_rank() const;
  std::uint64_t size() const;
  std::uint64_t expanded() const { return expanded_; }

  /// Runs one round. If that finds solutions of fewer than `cutoff` moves, it returns the shortest
  /// and stores nothing. After a solution or an exception, the tree must not grow again.
  std::optional<Trail> grow(int cutoff, const Choose& choose);

 private:
  struct alignas(64) Shard {
    KeySet states;
    BucketQueue open;
    std::vector<StateId> batch;
    std::vector<Parent> parents;

    Shard(std::size_t key_size, std::pmr::memory_resource& memory, int number);
  };

  void expand(int shard, Request request, Expander& expander);
  void store_children(int shard);
  Trail trail_to(StateId id);

  WorkerPool& pool_;
  Ranking ranking_;
  BlockPool memory_;
  std::deque<Shard> shards_;
  std::uint64_t expanded_ = 0;
};

}  // namespace gridproof

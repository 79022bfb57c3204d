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

/// A solution, as the key of the state before each of its moves.
using Trail = std::vector<std::vector<std::uint8_t>>;

/// The states that a search has reached, each with the shortest way to it found so far, and those
/// still open in order of rank. It grows in rounds: every shard expands a batch, and then every
/// shard stores the children that are its own. So threads share nothing but the hand-over.
class SearchTree {
 public:
  static constexpr std::size_t kBatch = 128;

  /// A state's rank is `per_move` times its depth, plus its bound or estimate.
  struct Ranking {
    int per_move;
    bool by_estimate;
  };

  /// Adds to a batch the ids that a shard is to expand, taken from its open states.
  using Choose = std::function<void(int shard, std::vector<StateId>& batch)>;

  SearchTree(WorkerPool& pool, Ranking ranking, Key root, int root_rank);

  BucketQueue& open(int shard) { return shards_[shard].open; }
  int lowest_rank() const;
  std::uint64_t size() const;
  std::uint64_t expanded() const { return expanded_; }

  /// One round. Returns the shortest solution that it came upon, if that is under `cutoff`, and
  /// then stores nothing. After that, or an exception, the tree can grow no more.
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

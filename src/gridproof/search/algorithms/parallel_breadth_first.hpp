#pragma once

#include <array>
#include <cstdint>
#include <deque>
#include <optional>
#include <vector>

#include "gridproof/search/algorithms/search_tree.hpp"

namespace gridproof {

/// Breadth-first search on all threads, a round at a time: what A* comes to with no bound, in less
/// room. Each shard stores its states in order of depth, so it is its own queue and depths need no
/// keeping. Of a state's parent only the low byte of the id is kept, and the way back is found by
/// trying the one state in 256 that has it.
class ParallelBreadthFirst {
 public:
  ParallelBreadthFirst(WorkerPool& pool, Key root);

  std::uint64_t size() const;
  std::uint64_t expanded() const { return expanded_; }

  /// As for `AStar`.
  int lower_bound() const;
  std::optional<Trail> advance(int cutoff);

 private:
  struct alignas(64) Shard {
    KeySet states;
    StateId next = 0;                  // the first that is not expanded
    std::pmr::deque<StateId> origins;  // of the states from there on
    std::vector<Parent> parents;

    Shard(std::size_t key_size, std::pmr::memory_resource& memory, int number)
        : states(key_size, memory, 1, hash_of, number), origins(&memory) {}
  };

  /// For each shard, how many states lie above some depth.
  using LayerStart = std::array<StateId, kShards>;

  int depth() const { return static_cast<int>(layers_.size()) - 2; }
  bool is_layer_done() const;
  void begin_layer();
  Parent as_parent(int shard, StateId id, int at_depth) const;
  Parent parent_of(const Parent& child);

  WorkerPool& pool_;
  BlockPool memory_;
  std::deque<Shard> shards_;
  std::pmr::vector<LayerStart> layers_;  // where each begins; the last is the one being filled
  std::uint64_t expanded_ = 0;
};

}  // namespace gridproof

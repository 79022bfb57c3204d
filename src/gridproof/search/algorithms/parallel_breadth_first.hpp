#pragma once

#include <array>
#include <cstdint>
#include <deque>
#include <optional>
#include <vector>

#include "gridproof/search/algorithms/search_tree.hpp"

namespace gridproof {

/// Breadth-first search on all threads, one round per call. It needs less memory than `AStar` with
/// no bound. Each shard stores its states in order of depth, so it is its own queue and no depths
/// are stored. A state keeps only the low byte of its parent's id. The path is recovered by
/// expanding again the one state in 256 of the previous layer that has this byte.
class ParallelBreadthFirst {
 public:
  ParallelBreadthFirst(WorkerPool& pool, Key root);

  std::uint64_t size() const;
  std::uint64_t expanded() const { return expanded_; }

  /// These two work as in `AStar`.
  int lower_bound() const;
  std::optional<Trail> advance(int cutoff);

 private:
  struct alignas(64) Shard {
    KeySet states;
    StateId next = 0;                  // the first state that is not yet expanded
    std::pmr::deque<StateId> origins;  // the parent of each state from `next` on
    std::vector<Parent> parents;

    Shard(std::size_t key_size, std::pmr::memory_resource& memory, int number)
        : states(key_size, memory, 1, hash_of, number), origins(&memory) {}
  };

  /// For each shard, the id of the first state of one layer.
  using LayerStart = std::array<StateId, kShards>;

  int depth() const { return static_cast<int>(layers_.size()) - 2; }
  bool is_layer_done() const;
  void begin_layer();
  Parent as_parent(int shard, StateId id, int at_depth) const;
  Parent parent_of(const Parent& child);

  WorkerPool& pool_;
  BlockPool memory_;
  std::deque<Shard> shards_;
  std::pmr::vector<LayerStart> layers_;  // by depth; the last layer is being filled
  std::uint64_t expanded_ = 0;
};

}  // namespace gridproof

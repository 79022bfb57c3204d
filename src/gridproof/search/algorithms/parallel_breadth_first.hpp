#pragma once

#include <array>
#include <cstdint>
#include <deque>
#include <optional>
#include <vector>

#include "gridproof/search/algorithms/breadth_first_shard.hpp"
#include "gridproof/search/algorithms/search_tree.hpp"

namespace gridproof {

/// Breadth-first search on all threads, one round per call. It needs less memory than `AStar` with
/// no bound. Each shard stores its states in order of depth, so it is its own queue and no depths
/// are stored. A state keeps at most the low byte of its parent's id. The path is recovered by
/// expanding again the one state in 256 of the previous layer that has this byte.
///
/// States are numbered in 64 bits, of which a `Parent` carries the low 32. Those are enough to tell
/// the states of a batch apart.
class ParallelBreadthFirst {
 public:
  ParallelBreadthFirst(WorkerPool& pool, Key root);

  std::uint64_t size() const;
  std::uint64_t expanded() const { return expanded_; }

  /// These two work as in `AStar`.
  int lower_bound() const;
  std::optional<Trail> advance(int cutoff);

  /// How many of its latest layers it has taken to grow by a factor.
  int layers_to_grow(int factor) const;

 private:
  /// For each shard, the index of the first state of one layer.
  using LayerStart = std::array<std::uint64_t, kShards>;

  struct Stored {
    std::uint64_t number;  ///< `kShards` times its index, plus its shard
    BreadthFirstShard::State state;
    BreadthFirstShard::ParentByte parent_byte;
  };

  int depth() const { return static_cast<int>(layers_.size()) - 2; }
  bool is_layer_done() const;
  void begin_layer();
  void make_room_for(std::size_t parents);
  void put_parent(std::size_t place, std::uint64_t number, BreadthFirstShard::State state,
                  int at_depth);
  void expand_next(int cutoff);
  Trail trail_to(const Parent& last);
  template <class Test>
  std::vector<Stored> find_all(std::uint64_t shard, int at_depth, Test test) const;
  Stored parent_of(const Stored& child, int at_depth, Key key);

  WorkerPool& pool_;
  BlockPool memory_;
  std::deque<BreadthFirstShard> shards_;
  LayerStart next_{};  // in each shard, the first state that is not yet expanded
  std::vector<Parent> parents_;
  std::vector<std::uint8_t> parents_keys_;
  std::pmr::vector<LayerStart> layers_;  // by depth; the last layer is being filled
  std::uint64_t expanded_ = 0;
};

}  // namespace gridproof

#pragma once

#include <cstdint>
#include <memory_resource>
#include <optional>
#include <vector>

#include "gridproof/search/parallel/worker_pool.hpp"
#include "gridproof/search/storage/key_set.hpp"

namespace gridproof {

/// Shortens a solution by plan neighbourhood graph search (Nakhost and Müller, ICAPS 2010). It
/// expands outwards from all the solution's states at once, and now and then takes the shortest
/// path through the graph that it has. A shorter path becomes the new centre. It proves nothing.
class NeighbourhoodSearch {
 public:
  NeighbourhoodSearch(WorkerPool& pool, const Trail& solution);

  std::uint64_t size() const { return states_.size(); }
  std::uint64_t expanded() const { return expanded_; }
  bool is_spent() const { return next_ == frontier_.size(); }

  /// Runs one round, and returns a shorter solution if it has found one.
  std::optional<Trail> advance(int cutoff);

 private:
  static constexpr std::uint32_t kNone = UINT32_MAX;

  struct Node {
    std::uint32_t last_edge = kNone;
    std::uint32_t visit = 0;  // the latest traversal that came here
    std::uint16_t depth = 0;  // the length of some path from the start
    bool is_expanded = false;
    bool wins = false;  // a move leads from here to a goal
  };

  struct Edge {
    StateId to;
    std::uint32_t previous;  // another edge of the same node
  };

  StateId add(Key key, std::uint64_t hash, int depth);
  void expand(std::span<const StateId> batch, int cutoff);
  void queue_successors(StateId id);
  std::vector<StateId> shortest_path();
  void centre_on(const std::vector<StateId>& path);

  WorkerPool& pool_;
  KeySet states_;
  RecordArray<Node> nodes_;
  RecordArray<Edge> edges_;
  std::vector<StateId> path_;
  /// The nodes in order of their distance from the path. Those from `next_` on are still to visit.
  std::pmr::vector<StateId> frontier_;
  std::size_t next_ = 0;
  std::uint32_t visit_ = 0;
  std::uint64_t expanded_ = 0;
  std::uint64_t next_review_;
};

}  // namespace gridproof

#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory_resource>
#include <optional>
#include <string>
#include <vector>

#include "gridproof/search/analysis/path_counts.hpp"
#include "gridproof/search/analysis/state_graph.hpp"
#include "gridproof/search/budget.hpp"
#include "gridproof/search/storage/record_array.hpp"

namespace gridproof {

/// Visits the states of a graph in order of cost, as Dijkstra's algorithm does, and counts the best
/// solutions. For the count to be right, only moves from the start may cost nothing.
class GraphStatistics {
 public:
  GraphStatistics(StateGraph& graph, Budget& budget);

  /// Visits every state, unless `should_stop`, which is called now and then, returns true. It may
  /// run only once. If it throws `LimitReached`, the results so far are still valid.
  void visit_all(const std::function<bool()>& should_stop);

  /// Visits only the states that could lie on a solution of up to `longest` moves, and stops once
  /// the best solutions are counted.
  void count_solutions(int longest);

  bool is_complete() const { return is_complete_; }
  bool has_win() const { return best_.has_value(); }

  /// Whether the best solutions are known, and all counted.
  bool has_count() const { return has_count_; }
  std::string count() const { return PathCounts::in_decimal(wins_[0]); }

  /// The first of the best solutions found.
  Route winning_route() const;
  Route route_to(StateId id) const;

  bool is_visited(StateId id) const { return id < nodes_.size() && nodes_[id].slot == kVisited; }

  /// `parent` and `depth` take ids below `reached()`. A depth is the `main` of the least cost.
  StateId reached() const { return static_cast<StateId>(nodes_.size()); }
  StateId parent(StateId id) const { return nodes_[id].parent; }
  std::int64_t depth(StateId id) const { return costs_[nodes_[id].layer].main; }

  const SearchProgress& standing() const { return progress_; }

 private:
  static constexpr std::uint32_t kVisited = UINT32_MAX;

  struct Node {
    StateId parent;
    std::uint32_t layer;
    std::uint32_t slot;  // in its layer, until it is visited
  };

  /// The states with one cost, and the number of paths that reach each at that cost.
  struct Layer {
    std::uint32_t number;
    std::pmr::vector<StateId> states;
    PathCounts paths;
  };

  void run(std::optional<int> longest, const std::function<bool()>& should_stop);
  void visit(StateId id, Cost cost, PathCounts::Number paths, std::optional<int> moves_left);
  void relax(StateId from, StateId to, Cost cost, PathCounts::Number paths);
  void record_win(StateId from, Cost cost, PathCounts::Number paths);
  Layer& layer_at(Cost cost);

  StateGraph& graph_;
  Budget& budget_;
  RecordArray<Node> nodes_;
  std::pmr::vector<Cost> costs_;  // by layer
  std::map<Cost, Layer> waiting_;
  std::optional<Cost> best_;
  StateId winner_ = StateGraph::kWon;
  PathCounts wins_;
  bool has_count_ = false;
  bool is_complete_ = false;
  SearchProgress progress_;
};

}  // namespace gridproof

#pragma once

#include <cstdint>
#include <memory_resource>
#include <optional>
#include <vector>

#include "gridproof/search/analysis/graph_statistics.hpp"

namespace gridproof {

enum class Liveness : std::uint8_t {
  undecided,  ///< a limit was reached, or it leads to states that were never visited
  live,       ///< a win can be reached
  dead,
};

/// Finds out from which states a goal can be reached. It regenerates each visited state's moves at
/// most once, and needs no reverse moves.
class DeadStateFinder {
 public:
  DeadStateFinder(StateGraph& graph, const GraphStatistics& statistics, Budget& budget);

  /// Classifies the states. If it throws `LimitReached`, the results so far are still valid.
  void decide();

  Liveness operator[](StateId id) const;

  /// The dead state nearest to the start that has a live parent. All its ancestors are live, so the
  /// path to it ends in the earliest fatal move.
  std::optional<StateId> nearest_trap() const;

 private:
  // The values in `labels_`, from best to worst. A lower value is the state's position in `stack_`.
  static constexpr std::uint32_t kUnseen = UINT32_MAX;
  static constexpr std::uint32_t kLive = kUnseen - 1;
  static constexpr std::uint32_t kUndecided = kUnseen - 2;  // it leads to an unvisited state
  static constexpr std::uint32_t kDead = kUnseen - 3;

  struct Frame {
    StateId state;
    std::uint32_t first_child;  // in `children_`
  };

  void search_from(StateId root);
  void enter(StateId id);
  void merge_components_from(std::uint32_t position);
  void label_stack_from(std::uint32_t first, std::uint32_t label);

  StateGraph& graph_;
  const GraphStatistics& statistics_;
  Budget& budget_;
  std::pmr::vector<std::uint32_t> labels_;
  std::pmr::vector<StateId> stack_;
  std::pmr::vector<std::uint32_t> roots_;  // where each component on the stack begins
  std::pmr::vector<Frame> path_;
  std::pmr::vector<StateId> children_;
};

}  // namespace gridproof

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

/// Which states can still win. It makes each state's moves at most once more, and needs no moves
/// backwards.
class DeadStateFinder {
 public:
  DeadStateFinder(StateGraph& graph, const GraphStatistics& statistics, Budget& budget);

  /// Throws `LimitReached`; what it has decided by then holds.
  void decide();

  Liveness operator[](StateId id) const;

  /// Of the dead states that are a move from a live one, the nearest to the start. All before it is
  /// live, so the way to it ends in the earliest fatal move.
  std::optional<StateId> nearest_trap() const;

 private:
  // What `notes_` holds for a state. Anything lower is its place in `stack_`.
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

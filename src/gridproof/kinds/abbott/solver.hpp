#pragma once

#include <cstdint>
#include <memory_resource>
#include <span>
#include <vector>

#include "gridproof/kinds/abbott/rules.hpp"
#include "gridproof/model/level.hpp"
#include "gridproof/search/outcome.hpp"

namespace gridproof::abbott {

/// Breadth-first search that keeps its tables from one maze to the next.
///
/// A state is the street by which a cell was entered. Each cell has four bits for its exits that
/// are neither walled off nor taken yet, so one AND finds all the new moves from a state. The
/// largest maze takes a fraction of a second, so the search never checks the time limit.
class RouteFinder {
 public:
  explicit RouteFinder(Budget& budget);

  /// Whether the goal can be reached from `from`, which is not itself a goal.
  bool search(const Maze& maze, const Rules::State& from);

  /// After a successful search, returns the shortest route that is first in the order N, E, S, W.
  std::span<const Heading> route();

  Effort effort() const { return {stored_, expanded_}; }

 private:
  struct Arrival {
    std::uint32_t state;  // 4 * cell + heading
    std::uint32_t parent;
  };

  void open_streets(const Maze& maze);

  std::pmr::vector<std::uint8_t> unused_exits_;
  std::pmr::vector<Arrival> queue_;
  std::pmr::vector<Heading> route_;
  std::uint32_t stored_ = 0;
  std::uint32_t expanded_ = 0;
};

Outcome<Heading> solve(const Rules& rules, const Rules::State& from, Budget& budget,
                       Solver = Solver::tuned);

}  // namespace gridproof::abbott

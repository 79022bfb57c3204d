#pragma once

#include <vector>

#include "gridproof/kinds/sokoban/board.hpp"
#include "gridproof/model/metric.hpp"
#include "gridproof/search/outcome.hpp"

namespace gridproof::sokoban {

using Steps = std::vector<Heading>;

struct Task {
  /// A valid level, in the position to solve from.
  const Board& board;
  Metric metric = Metric::moves;
  /// Solutions to start from. Each must win.
  std::vector<Steps> known = {};  // NOLINT(*-redundant-member-init): may be left out
  /// Called with each better solution.
  std::function<void(const Steps&)> on_better = {};  // NOLINT(*-redundant-member-init): likewise
};

/// An anytime search on one thread. Both bounds of the outcome are in the task's metric.
Outcome<Heading> solve(const Task& task, Budget& budget);

}  // namespace gridproof::sokoban

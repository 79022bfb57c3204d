#pragma once

#include "gridproof/kinds/vexed/rules.hpp"
#include "gridproof/model/level.hpp"
#include "gridproof/model/move_graph.hpp"
#include "gridproof/search/outcome.hpp"

namespace gridproof::vexed {

Outcome<Move> solve(const Rules& rules, const Board& from, Budget& budget, Solver solver);

/// Visits the state graph, which is built on bit boards.
void explore(const Rules& rules, Budget& budget, const GraphVisitor& visit);

}  // namespace gridproof::vexed

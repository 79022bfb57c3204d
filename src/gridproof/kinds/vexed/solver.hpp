#pragma once

#include "gridproof/kinds/vexed/rules.hpp"
#include "gridproof/puzzle/level.hpp"
#include "gridproof/search/outcome.hpp"

namespace gridproof::vexed {

Outcome<Move> solve(const Rules& rules, const Board& from, Budget& budget, Solver solver);

}  // namespace gridproof::vexed

#pragma once

#include "gridproof/kinds/mayan/rules.hpp"
#include "gridproof/puzzle/level.hpp"
#include "gridproof/search/outcome.hpp"

namespace gridproof::mayan {

/// The smallest solution in the contest's order. Boards that do not fit a `PackedBoard` go to the
/// generic search.
Outcome<Move> solve(const Rules& rules, const Rules::State& from, Budget& budget,
                    Solver = Solver::tuned);

}  // namespace gridproof::mayan

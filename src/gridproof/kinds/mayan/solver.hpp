#pragma once

#include "gridproof/kinds/mayan/rules.hpp"
#include "gridproof/model/level.hpp"
#include "gridproof/search/outcome.hpp"

namespace gridproof::mayan {

/// The smallest solution in the contest's order. If a limit comes first, the
/// fewest moves may be left between two bounds.
Outcome<Move> solve(const Rules& rules, const Rules::State& from, Budget& budget,
                    Solver = Solver::tuned);

}  // namespace gridproof::mayan

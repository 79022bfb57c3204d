#pragma once

#include "gridproof/kinds/mayan/rules.hpp"
#include "gridproof/model/level.hpp"
#include "gridproof/search/outcome.hpp"

namespace gridproof::mayan {

/// Finds the solution that is first in the contest's order. If a limit stops a search for the
/// fewest moves, the outcome may hold only bounds on their number.
Outcome<Move> solve(const Rules& rules, const Rules::State& from, Budget& budget,
                    Solver = Solver::tuned);

}  // namespace gridproof::mayan

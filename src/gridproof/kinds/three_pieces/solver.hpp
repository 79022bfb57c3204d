#pragma once

#include "gridproof/kinds/three_pieces/rules.hpp"
#include "gridproof/model/level.hpp"
#include "gridproof/search/outcome.hpp"

namespace gridproof::three_pieces {

/// The steps and swaps of a best tour under the contest's rules, where the rook ensures that a tour
/// exists. Throws `LimitReached`.
Cost contest_cost(const Tour& tour, Budget& budget);

/// A best tour under any rules, with its moves.
Outcome<Move> solve(const Rules& rules, const Rules::State& from, Budget& budget,
                    Solver = Solver::tuned);

}  // namespace gridproof::three_pieces

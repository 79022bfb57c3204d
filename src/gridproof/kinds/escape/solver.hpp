#pragma once

#include <optional>

#include "gridproof/kinds/escape/rules.hpp"
#include "gridproof/model/level.hpp"
#include "gridproof/search/outcome.hpp"

namespace gridproof::escape {

/// The earliest second at which the goal can be reached, or nothing if it provably cannot be.
/// Throws `LimitReached`.
std::optional<int> earliest_arrival(const Rules& rules, Budget& budget);

/// Also finds the route. For a route of T seconds it keeps about 3 sqrt(T) planes.
Outcome<Rules::Move> solve(const Rules& rules, const Rules::State& from, Budget& budget,
                           Solver solver);

}  // namespace gridproof::escape

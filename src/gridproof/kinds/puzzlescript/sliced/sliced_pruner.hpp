#pragma once

#include <span>

#include "gridproof/kinds/puzzlescript/prune/dead_ends.hpp"
#include "gridproof/kinds/puzzlescript/prune/pattern_database.hpp"
#include "gridproof/kinds/puzzlescript/sliced/sliced_board.hpp"

namespace gridproof::puzzlescript {

/// The lanes of a board that cannot win within `keys_left`, which must be less than `kLost`.
Lanes dead_lanes(const SlicedBoard& board, const DeadEnds& dead_ends, int keys_left);

/// Gives each of a board's first lanes a lower bound on the keys that win from it, or `kLost`.
void look_up(const SlicedBoard& board, const Abstraction& abstraction,
             const PatternDatabase& database, std::span<int> bounds);

}  // namespace gridproof::puzzlescript

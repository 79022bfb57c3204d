#pragma once

#include <vector>

#include "gridproof/kinds/puzzlescript/prune/dead_ends.hpp"
#include "gridproof/kinds/puzzlescript/sliced/sliced_board.hpp"

namespace gridproof::puzzlescript {

/// The lanes of a board that show one of the signs of a dead end.
Lanes dead_lanes(const SlicedBoard& board, const DeadEnds& dead_ends);

}  // namespace gridproof::puzzlescript

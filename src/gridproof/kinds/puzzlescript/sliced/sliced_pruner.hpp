#pragma once

#include <vector>

#include "gridproof/kinds/puzzlescript/prune/dead_ends.hpp"
#include "gridproof/kinds/puzzlescript/sliced/sliced_board.hpp"

namespace gridproof::puzzlescript {

/// The lanes of a board that cannot win within `keys_left`, which must be less than `kLost`.
Lanes dead_lanes(const SlicedBoard& board, const DeadEnds& dead_ends, int keys_left);

}  // namespace gridproof::puzzlescript

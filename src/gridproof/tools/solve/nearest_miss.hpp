#pragma once

#include "gridproof/model/level.hpp"

namespace gridproof {

/// For a level with no known solution, moves to the position that looks nearest to a win: the one
/// with the fewest goals or blocks left, or else the one closest to them. It is a short search that
/// proves nothing. Returns no moves if none helps, or if the level has no graph of positions.
MoveList find_nearest_miss(const Level& level, const Limits& limits);

}  // namespace gridproof

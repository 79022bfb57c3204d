#pragma once

#include <cstdint>

#include "gridproof/kinds/puzzlescript/run/board.hpp"

namespace gridproof::puzzlescript {

/// How far a board looks from a win: by the goals that are left, and then by how far things are
/// from their places as the crow flies. Unlike a `Guide`, it tells boards apart that cannot be won.
std::int64_t remoteness_of(const Board& board);

}  // namespace gridproof::puzzlescript

#pragma once

#include <optional>

#include "gridproof/kinds/road_to_1600/duel.hpp"
#include "gridproof/search/outcome.hpp"

namespace gridproof::road_to_1600 {

/// Returns a board on which the first piece pays less than the second, or nothing if it is proved
/// that none exists. Rook and queen have a construction. For other pieces, every board is tried up
/// to 3 by 3. Above that, a local search runs until it succeeds or throws `LimitReached`.
std::optional<Board> find_separating_board(const Duel& duel, Budget& budget, Effort& effort);

}  // namespace gridproof::road_to_1600

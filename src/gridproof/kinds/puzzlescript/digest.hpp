#pragma once

#include <cstddef>
#include <cstdint>

#include "gridproof/kinds/puzzlescript/game.hpp"

namespace gridproof::puzzlescript {

/// A digest of all that decides how a level plays. Comments, sprites, titles, line numbers and the
/// other levels have no part in it.
std::uint64_t digest_of_play(const Game& game, std::size_t index);

}  // namespace gridproof::puzzlescript

#pragma once

#include <cstddef>
#include <cstdint>

#include "gridproof/kinds/puzzlescript/game.hpp"

namespace gridproof::puzzlescript {

/// A hash of all that decides how a level plays. It ignores comments, sprites, titles, line numbers
/// and the other levels.
std::uint64_t digest_of_play(const Game& game, std::size_t index);
std::uint64_t digest_of_play(const Game& game, const LevelMap& map);

}  // namespace gridproof::puzzlescript

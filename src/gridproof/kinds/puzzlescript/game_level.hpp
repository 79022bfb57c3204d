#pragma once

#include <cstddef>
#include <memory>

#include "gridproof/kinds/puzzlescript/game.hpp"
#include "gridproof/puzzle/level.hpp"

namespace gridproof::puzzlescript {

/// The level with this index in `game->levels`.
Levels make_game_levels(const std::shared_ptr<const Game>& game);
std::unique_ptr<const Level> make_game_level(std::shared_ptr<const Game> game, std::size_t index);

}  // namespace gridproof::puzzlescript

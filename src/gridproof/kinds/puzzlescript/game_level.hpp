#pragma once

#include <cstddef>
#include <memory>

#include "gridproof/kinds/puzzlescript/game.hpp"
#include "gridproof/model/level.hpp"

namespace gridproof::puzzlescript {

Levels make_game_levels(const std::shared_ptr<const Game>& game);

/// Makes the level with this index in `game->levels`.
std::unique_ptr<const Level> make_game_level(std::shared_ptr<const Game> game, std::size_t index);

/// The same, with another map.
std::unique_ptr<const Level> make_game_level(std::shared_ptr<const Game> game, std::size_t index,
                                             LevelMap map);

}  // namespace gridproof::puzzlescript

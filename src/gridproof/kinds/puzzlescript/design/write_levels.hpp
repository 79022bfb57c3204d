#pragma once

#include <span>
#include <string>
#include <string_view>

#include "gridproof/kinds/puzzlescript/game.hpp"
#include "gridproof/model/level.hpp"

/// Writes maps into the source from which `game` was read. Symbols are written in the case in which
/// the source's maps have them.
namespace gridproof::puzzlescript {

/// Puts these levels in place of all the game's own, each below a comment that holds its name.
std::string source_with_levels(std::string_view source, const Game& game,
                               std::span<const Level* const> levels);

/// Changes only the cells in which `old` differs from `map`, which belongs to `changed`. The legend
/// gains the symbols that only `changed` has.
std::string source_with_map(std::string_view source, const Game& game, const LevelMap& old,
                            const Game& changed, const LevelMap& map);

/// The rows of a map, each ending in a line feed.
std::string rows_of(std::string_view source, const Game& game, const LevelMap& map);

}  // namespace gridproof::puzzlescript

#pragma once

#include <cstdint>

#include "gridproof/kinds/puzzlescript/fit/reach.hpp"

namespace gridproof::puzzlescript {

/// Whether a symbol places nothing but a background.
bool is_floor(const Game& game, int symbol);

bool is_player(const Game& game, Feature object);
bool has_player(const Game& game, int symbol);

/// Whether the object keeps players out, and has its like on all four sides.
bool is_buried(const Game& game, const Grid<int>& symbols, Cell cell, Feature object);

/// The background object that most of a map's floor has. It may be `kNoBackground`.
Feature plain_background(const Game& game, const LevelMap& map);

/// Marks the cells that enclose a level. These are the edge of the map, or just the part of it that
/// no player can reach if most of it is floor. So is the floor outside the walls, and all that
/// touches it.
Grid<std::uint8_t> frame_of(const Game& game, const LevelMap& map, const Reach& reach);

/// The objects that a designer could take off a map: all within its frame, but for the plain
/// background, a lone player, and walls that are buried in others. A map with thousands has none.
std::vector<std::pair<Cell, Feature>> removable_objects(const Game& game, const LevelMap& map,
                                                        const Reach& reach);

}  // namespace gridproof::puzzlescript

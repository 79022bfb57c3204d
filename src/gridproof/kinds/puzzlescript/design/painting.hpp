#pragma once

#include <memory>

#include "gridproof/kinds/puzzlescript/game.hpp"
#include "gridproof/model/painting.hpp"

namespace gridproof::puzzlescript {

/// There is a brush for each symbol of the legend, which replaces all that is in a cell, and then
/// one for each object, which displaces only what is on its own layer.
gridproof::Palette palette_of(const Game& game, const LevelMap& map);

struct PaintedMap {
  /// It is a copy with one more symbol if the legend had none for the painted cell.
  std::shared_ptr<const Game> game;
  LevelMap map;
};

/// The brush must be in the palette. Throws `Unsupported` if no character is left for a symbol.
PaintedMap painted_map(std::shared_ptr<const Game> game, LevelMap map, const Stroke& stroke);

/// The last row and column stay last, so a wall round the level stays whole.
LevelMap resized_map(const Game& game, LevelMap map, Size size);

/// Only the edge and the players are left.
LevelMap cleared_map(const Game& game, LevelMap map);

}  // namespace gridproof::puzzlescript

#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "gridproof/base/grid.hpp"

namespace gridproof::sokoban {

inline constexpr int kMaxSide = 128;

/// What a cell holds, as a set of these bits. Bare floor is 0.
using Tile = std::uint8_t;
inline constexpr Tile kGoal = 1;
inline constexpr Tile kBox = 2;
inline constexpr Tile kPlayer = 4;
inline constexpr Tile kWall = 8;

constexpr bool holds(Tile tile, Tile anything_of) { return (tile & anything_of) != 0; }

/// A level as it is drawn, with its decoration. It need not be valid.
using Board = Grid<Tile>;

/// A set of cells, as 1 or 0 for each.
using Area = Grid<std::uint8_t>;

/// "row 2, column 3", counted from 1.
std::string label_of(Cell cell);

std::optional<Cell> find_player(const Board& board);

/// Includes every cell that the player can ever stand on. It leaves out the boxes that can never be
/// pushed, and all that lies behind them.
Area player_range(const Board& board, Cell player);

/// The cells whose boxes and goals count. All else is wall or decoration.
Area area_in_play(const Board& board);

struct Fault {
  Cell cell;
  std::string message;
};

/// Says why a board is no level, or nothing if it is one.
std::optional<Fault> fault_of(const Board& board);

}  // namespace gridproof::sokoban

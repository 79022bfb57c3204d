#pragma once

#include <cstdint>
#include <functional>

#include "gridproof/base/chess_piece.hpp"
#include "gridproof/kinds/road_to_1600/board.hpp"
#include "gridproof/search/budget.hpp"

namespace gridproof::road_to_1600 {

/// Is called with each square of a walk, and with whether the piece paid to jump there.
using Onlooker = std::function<void(Cell, bool paid)>;

/// Returns what a piece pays on its walk. It starts on 1 and always moves to the smallest unvisited
/// number in reach. With none in reach, it pays 1 and jumps to the smallest unvisited number. Time
/// and memory are linear in the board's area. Throws `LimitReached`.
int walk(const Board& board, const ChessPiece& piece, Budget& budget);

/// A naive version of `walk`, which looks at every square in reach at every step.
int walk_plainly(const Board& board, const ChessPiece& piece, Budget& budget,
                 const Onlooker& observer = {});

}  // namespace gridproof::road_to_1600

#pragma once

#include <cstdint>
#include <functional>

#include "gridproof/base/chess_piece.hpp"
#include "gridproof/kinds/road_to_1600/board.hpp"
#include "gridproof/search/budget.hpp"

namespace gridproof::road_to_1600 {

/// Is told each square of a walk, and whether the piece paid to jump there.
using Onlooker = std::function<void(Cell, bool paid)>;

/// What a piece pays on its walk. It starts on 1 and always moves to the smallest unvisited
/// number in reach; with none in reach it pays 1 and jumps to the smallest unvisited number.
/// Takes time and memory in proportion to the board's area. Throws `LimitReached`.
int walk(const Board& board, const ChessPiece& piece, Budget& budget);

/// The same, straight from the rules: it looks at every square in reach at every step.
int walk_plainly(const Board& board, const ChessPiece& piece, Budget& budget,
                 const Onlooker& onlooker = {});

}  // namespace gridproof::road_to_1600

#pragma once

#include <array>
#include <optional>

#include "gridproof/base/chess_piece.hpp"
#include "gridproof/kinds/road_to_1600/board.hpp"

namespace gridproof::road_to_1600 {

using Pair = std::array<ChessPiece, 2>;

inline Pair contest_pieces() { return {orthodox_piece("rook"), orthodox_piece("queen")}; }

/// Asks for a board that *separates* two pieces: the first pays strictly less than the second.
struct Duel {
  Size size;
  Pair pieces = contest_pieces();
  /// If a board is given, the question is whether it separates the pieces.
  std::optional<Board> board;
  /// The seed of the local search.
  int seed = 0;
};

}  // namespace gridproof::road_to_1600

#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "gridproof/base/chess_piece.hpp"
#include "gridproof/base/grid.hpp"

namespace gridproof::three_pieces {

inline constexpr int kMaxSide = 100;
inline constexpr int kMaxPieces = 9;
inline constexpr int kDearestSwap = 1'000'000;

inline std::vector<ChessPiece> contest_pieces() {
  return {orthodox_piece("knight"), orthodox_piece("bishop"), orthodox_piece("rook")};
}

struct Tour {
  /// A piece cannot land on a wall or ride through one, but it can leap over one.
  Grid<std::uint8_t> walls;
  /// Distinct open squares, to be landed on in order. The tour starts on the first.
  std::vector<Cell> checkpoints;
  std::vector<ChessPiece> pieces = contest_pieces();
  /// What a swap costs. A move costs 1.
  int swap_cost = 1;

  Size size() const { return walls.size(); }
  bool is_open(Cell cell) const { return size().contains(cell) && walls[cell] == 0; }

  /// Each checkpoint's number from 1, and 0 on other squares.
  Grid<int> numbers() const {
    Grid<int> grid(size());
    int number = 0;
    for (const Cell checkpoint : checkpoints) grid[checkpoint] = ++number;
    return grid;
  }
};

/// A square as row and column, counted from 1: "2,3".
inline std::string label_of(Cell cell) {
  return std::to_string(cell.row + 1) + ',' + std::to_string(cell.col + 1);
}

}  // namespace gridproof::three_pieces

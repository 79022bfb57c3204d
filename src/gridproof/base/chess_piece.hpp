#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "gridproof/base/grid.hpp"

namespace gridproof {

/// A chess piece, orthodox or not, as the offsets by which it moves.
struct ChessPiece {
  std::string name;
  std::vector<Cell> leaps;  ///< single jumps, which nothing can block
  std::vector<Cell> rides;  ///< repeated in a line for as long as the squares are open

  friend bool operator==(const ChessPiece&, const ChessPiece&) = default;
};

/// Adds `offset` with all its rotations and reflections: (1, 2) gives the knight's eight.
void add_symmetric(std::vector<Cell>& offsets, Cell offset);

/// The king, queen, rook, bishop, knight and pawn. The pawn steps one square up, and no more.
std::vector<ChessPiece> orthodox_pieces();

std::optional<ChessPiece> find_orthodox_piece(std::string_view name);

/// The orthodox piece of that name, which must exist.
ChessPiece orthodox_piece(std::string_view name);

namespace detail {

template <class IsOpen, class Visit>
void for_each_square(const ChessPiece& piece, Cell from, int sign, IsOpen is_open, Visit visit) {
  for (const Cell leap : piece.leaps) {
    if (is_open(from + leap * sign)) visit(from + leap * sign);
  }
  for (const Cell ride : piece.rides) {
    for (Cell to = from + ride * sign; is_open(to); to = to + ride * sign) visit(to);
  }
}

}  // namespace detail

/// Visits the squares that `piece` reaches in one move, some perhaps twice.
/// `is_open` must be false off the board.
template <class IsOpen, class Visit>
void for_each_target(const ChessPiece& piece, Cell from, IsOpen is_open, Visit visit) {
  detail::for_each_square(piece, from, 1, is_open, visit);
}

/// The same for the squares from which `piece` reaches `to`.
template <class IsOpen, class Visit>
void for_each_origin(const ChessPiece& piece, Cell to, IsOpen is_open, Visit visit) {
  detail::for_each_square(piece, to, -1, is_open, visit);
}

}  // namespace gridproof

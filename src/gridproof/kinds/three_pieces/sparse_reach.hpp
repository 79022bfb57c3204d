#pragma once

#include <algorithm>
#include <cstdint>
#include <memory_resource>
#include <vector>

#include "gridproof/kinds/three_pieces/tour.hpp"

namespace gridproof::three_pieces {

/// The squares that each piece has reached, as lists. This suits long legs, whose layers are many
/// and small. A leg takes time linear in the board's area. See `LegSearch` for the interface.
class SparseReach {
 public:
  using Squares = std::pmr::vector<std::uint16_t>;
  static_assert(kMaxSide * kMaxSide <= UINT16_MAX);

  SparseReach(const Tour& tour, std::pmr::memory_resource& memory)
      : tour_(tour), memory_(memory), stamps_(tour.pieces.size() * tour.size().area(), &memory) {}

  static bool contains(const Squares& squares, int square) {
    return std::ranges::find(squares, square) != squares.end();
  }
  static bool is_empty(const Squares& squares) { return squares.empty(); }

  void forget() { leg_start_ = layer_number_; }

  Squares begin_layer(int piece) {
    ++layer_number_;
    piece_ = piece;
    return Squares(&memory_);
  }

  void add(Squares& layer, int square) {
    std::uint64_t& stamp = stamp_of(square);
    if (stamp > leg_start_) return;
    stamp = layer_number_;
    layer.push_back(static_cast<std::uint16_t>(square));
  }

  void add_all(Squares& layer, const Squares& squares) {
    for (const int square : squares) add(layer, square);
  }

  void add_targets(Squares& layer, const Squares& from) {
    const ChessPiece& piece = tour_.pieces[piece_];
    for (const int square : from) {
      const Cell cell = tour_.size().cell(square);
      for (const Cell leap : piece.leaps) {
        if (tour_.is_open(cell + leap)) add(layer, tour_.size().index(cell + leap));
      }
      for (const Cell ride : piece.rides) {
        for (Cell to = cell + ride; tour_.is_open(to); to = to + ride) {
          // If `to` was reached no later than `square`, the rest of this ride is made from `to`.
          const std::uint64_t stamp = stamp_of(tour_.size().index(to));
          if (stamp > leg_start_ && stamp <= stamp_of(square)) break;
          add(layer, tour_.size().index(to));
        }
      }
    }
  }

 private:
  std::uint64_t& stamp_of(int square) { return stamps_[piece_ * tour_.size().area() + square]; }

  const Tour& tour_;
  std::pmr::memory_resource& memory_;
  // For each piece and square, the number of the layer that last reached it.
  std::pmr::vector<std::uint64_t> stamps_;
  std::uint64_t layer_number_ = 0;
  std::uint64_t leg_start_ = 0;
  int piece_ = 0;
};

}  // namespace gridproof::three_pieces

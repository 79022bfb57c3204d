#pragma once

#include <bit>
#include <bitset>
#include <cstddef>
#include <memory_resource>
#include <utility>
#include <vector>

#include "gridproof/kinds/three_pieces/tour.hpp"

namespace gridproof::three_pieces {

/// Moves one piece from a whole set of squares at once. Bit i of a set is square i of the board.
template <std::size_t Bits>
class Gait {
 public:
  using Squares = std::bitset<Bits>;

  Gait(const Tour& tour, const ChessPiece& piece) {
    for (const Cell offset : piece.leaps) {
      if (const Hop hop = hop_by(tour, offset); hop.origins.any()) leaps_.push_back(hop);
    }
    for (const Cell offset : piece.rides) {
      std::vector<Hop> ride;
      for (Hop hop = hop_by(tour, offset); hop.origins.any(); hop = doubled(hop)) {
        ride.push_back(hop);
      }
      if (!ride.empty()) rides_.push_back(std::move(ride));
    }
  }

  Squares targets(const Squares& from) const {
    Squares reached;
    for (const Hop& leap : leaps_) reached |= landings(leap, from);
    for (const std::vector<Hop>& ride : rides_) {
      // Hops of 1, 2, 4, ... squares each double the length of the ray (a Kogge-Stone fill).
      Squares ray = landings(ride.front(), from);
      for (const Hop& hop : ride) ray |= landings(hop, ray);
      reached |= ray;
    }
    return reached;
  }

 private:
  struct Hop {
    Squares origins;  // the hop from these stays on open squares, so the shift cannot wrap
    int shift = 0;
  };

  static Squares shifted(const Squares& squares, int shift) {
#ifdef __SIZEOF_INT128__
    if constexpr (Bits == 128) {
      // A bitset shifts by a loop over its words, which is much slower.
      const auto bits = std::bit_cast<__uint128_t>(squares);
      return std::bit_cast<Squares>(shift >= 0 ? bits << shift : bits >> -shift);
    }
#endif
    return shift >= 0 ? squares << shift : squares >> -shift;
  }

  static Squares landings(const Hop& hop, const Squares& from) {
    return shifted(from & hop.origins, hop.shift);
  }

  static Hop hop_by(const Tour& tour, Cell offset) {
    Hop hop{{}, tour.size().index(offset)};
    for_each_cell(tour.size(), [&](Cell cell) {
      if (tour.is_open(cell + offset)) hop.origins[tour.size().index(cell)] = true;
    });
    return hop;
  }

  static Hop doubled(const Hop& hop) {
    return {hop.origins & shifted(hop.origins, -hop.shift), 2 * hop.shift};
  }

  std::vector<Hop> leaps_;
  std::vector<std::vector<Hop>> rides_;
};

/// The squares that each piece has reached, as bit sets. This suits short legs, whose few layers
/// each cover much of the board. See `LegSearch` for the interface.
template <std::size_t Bits>
class DenseReach {
 public:
  using Squares = std::bitset<Bits>;

  DenseReach(const Tour& tour, std::pmr::memory_resource& memory)
      : seen_(tour.pieces.size(), &memory) {
    for (const ChessPiece& piece : tour.pieces) move_generators_.emplace_back(tour, piece);
  }

  static bool contains(const Squares& squares, int square) { return squares[square]; }
  static bool is_empty(const Squares& squares) { return squares.none(); }

  void forget() {
    for (Squares& seen : seen_) seen.reset();
  }

  Squares begin_layer(int piece) {
    piece_ = piece;
    return {};
  }

  void add(Squares& layer, int square) { add_all(layer, Squares().set(square)); }

  void add_all(Squares& layer, const Squares& squares) {
    layer |= squares & ~seen_[piece_];
    seen_[piece_] |= squares;
  }

  void add_targets(Squares& layer, const Squares& from) {
    add_all(layer, move_generators_[piece_].targets(from));
  }

 private:
  std::vector<Gait<Bits>> move_generators_;
  std::pmr::vector<Squares> seen_;
  int piece_ = 0;
};

}  // namespace gridproof::three_pieces

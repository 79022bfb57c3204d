#pragma once

#include <vector>

#include "gridproof/kinds/sokoban/solve/direction.hpp"
#include "gridproof/kinds/sokoban/solve/zones.hpp"

namespace gridproof::sokoban {

/// Any number of pushes or pulls of one box, and the side of it on which the player ends up.
class Transfer {
 public:
  Transfer() = default;
  Transfer(Square from, Square to, Heading side)
      : bits_(static_cast<std::uint32_t>(from << 16 | to << 2) | ordinal(side)) {}

  friend auto operator<=>(Transfer, Transfer) = default;

  std::uint32_t code() const { return bits_; }
  Square from() const { return static_cast<Square>(bits_ >> 16); }
  Square to() const { return static_cast<Square>(bits_ >> 2 & 0x3fff); }
  Heading side() const { return static_cast<Heading>(bits_ & 3); }

 private:
  std::uint32_t bits_ = 0;
};

/// Finds everywhere that one box can be taken while all the others stay where they are.
class MacroMoves {
 public:
  /// Where a box ends up, and the side of it that the player is on.
  struct Destination {
    Square square;
    Heading side;
    int length;    ///< in pushes or pulls
    int previous;  ///< the destination one push before, or -1
  };

  explicit MacroMoves(const Direction& direction)
      : direction_(direction), zones_(direction.maze), seen_(direction.maze.squares()) {}

  /// `area` is where the player can walk. The nearest come first, and the list lasts until the
  /// next call.
  const std::vector<Destination>& destinations(Square box, const SquareSet& boxes,
                                               const SquareSet& area);

  /// The zones that the box of the last call would make on each square.
  const Zones& zones() const { return zones_; }

  /// The single moves that lead to a destination of the last call.
  std::vector<BoxMove> moves_to(Square square, Heading side) const;

 private:
  void move_on(Square box, Zones::Sides sides, int length, int previous);

  const Direction& direction_;
  Zones zones_;
  SquareSet others_;
  std::vector<std::uint8_t> seen_;  // the sides, by square
  std::vector<Destination> found_;
};

}  // namespace gridproof::sokoban

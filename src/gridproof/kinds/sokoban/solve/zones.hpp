#pragma once

#include <cstdint>
#include <vector>

#include "gridproof/kinds/sokoban/solve/maze.hpp"

namespace gridproof::sokoban {

/// A box in a doorway splits the floor into zones, and the player cannot get from one to another.
/// This finds the zones round every square of an area at once, from its biconnected components.
class Zones {
 public:
  /// A set of the sides of a square, with a bit for each heading.
  using Sides = unsigned;

  explicit Zones(const Maze& maze) : maze_(&maze), nodes_(maze.squares()) {}

  /// Analyses the area round `root`.
  void analyse(Square root, const SquareSet& obstacles);

  /// The squares of the area.
  const std::vector<Square>& squares() const { return order_; }
  bool covers(Square square) const { return square != kNoSquare && nodes_[square].entry > 0; }

  /// The sides of a box that are in the same zone as `side`, which the area must cover.
  Sides joined(Square box, Heading side) const {
    Sides sides = 0;
    const int zone = zone_at(box, side);
    for (const Heading other : kHeadings)
      sides |= (zone_at(box, other) == zone ? 1U : 0U) << ordinal(other);
    return sides;
  }

  /// How many zones a box makes.
  int count(Square box) const { return nodes_[box].zones; }

  /// A side of the box that the player can walk to.
  Heading side_facing(Square box, Square player) const;

 private:
  /// A square in a depth-first search. Its subtree has the numbers from `entry` to before `exit`.
  struct Node {
    std::uint16_t entry = 0;
    std::uint16_t exit = 0;
    std::uint16_t low = 0;        // the least entry that the subtree has an edge to
    std::uint16_t component = 0;  // of the edge to its parent, named by its first square's entry
    std::int16_t parent = kNoSquare;
    std::uint8_t sides_tried = 0;
    std::uint8_t zones = 0;
  };

  /// An edge is in the same component as the edge that leads to its deeper end. 0 if there is none.
  int zone_at(Square box, Heading side) const {
    const Square beside = maze_->next(box, side);
    if (!covers(beside)) return 0;
    return nodes_[nodes_[beside].entry > nodes_[box].entry ? beside : box].component;
  }

  const Maze* maze_;
  std::vector<Node> nodes_;
  std::vector<Square> order_;
};

}  // namespace gridproof::sokoban

#pragma once

#include "gridproof/kinds/sokoban/solve/maze.hpp"

namespace gridproof::sokoban {

/// A direction of search. Forwards, boxes are pushed and their targets are the goals. Backwards,
/// they are pulled and their targets are the squares where they start.
struct Direction {
  const Maze& maze;
  bool pulls;
  SquareSet targets;
  /// The squares that are not dead. From a dead square a box can reach no target, even with no
  /// other box in its way. No solution puts a box there, so they are left out in either metric.
  SquareSet live;

  /// The side of a box on which the player is, both before and after moving it.
  Heading player_side(Heading heading) const { return pulls ? heading : opposite(heading); }
  Square player_before(BoxMove move) const {
    return maze.next(move.box, player_side(move.heading));
  }
  Square player_after(BoxMove move) const {
    return pulls ? maze.next(destination(move), move.heading) : move.box;
  }
  Square destination(BoxMove move) const { return maze.next(move.box, move.heading); }

  /// Whether box and player have room for the move. The player may be unable to get there.
  bool has_room(BoxMove move, const SquareSet& obstacles) const {
    const Square to = destination(move);
    if (to == kNoSquare || !live.has(to) || obstacles.has(to)) return false;
    const Square other = pulls ? player_after(move) : player_before(move);
    return other != kNoSquare && !obstacles.has(other);
  }

  bool has_any_room(Square box, const SquareSet& obstacles) const {
    return has_room({box, Heading::north}, obstacles) ||
           has_room({box, Heading::east}, obstacles) ||
           has_room({box, Heading::south}, obstacles) || has_room({box, Heading::west}, obstacles);
  }

  /// Lists the moves that a player who can walk to `area` can make.
  void list_moves(const SquareSet& boxes, const SquareSet& area,
                  std::vector<BoxMove>& moves) const {
    moves.clear();
    for (int i = 0; i < maze.words(); ++i) {
      for (Word near = boxes[i] & maze.beside(area.data(), i); near != 0;) {
        const Square box = i * kWordBits + pop_lowest(near);
        for (const Heading heading : kHeadings) {
          const BoxMove move{box, heading};
          if (has_room(move, boxes) && area.has(player_before(move))) moves.push_back(move);
        }
      }
    }
  }

  /// Finds the frozen boxes: the largest set in which each is blocked by walls, dead squares and
  /// the others. None of them can be the first to move, so none ever moves. If one is off its
  /// target, there is no solution in either metric.
  void find_frozen(const SquareSet& boxes, SquareSet& frozen) const {
    frozen = boxes;
    for (bool has_thawed = true; std::exchange(has_thawed, false);) {
      frozen.for_each([&](Square box) {
        if (!has_any_room(box, frozen)) return;
        frozen.remove(box);
        has_thawed = true;
      });
    }
  }

  /// Whether the box that has just moved froze off a target, or froze another there.
  bool is_freeze_deadlock(const SquareSet& boxes, Square moved, SquareSet& scratch) const {
    if (has_any_room(moved, boxes)) return false;
    find_frozen(boxes, scratch);
    return !scratch.is_within(targets);
  }
};

}  // namespace gridproof::sokoban

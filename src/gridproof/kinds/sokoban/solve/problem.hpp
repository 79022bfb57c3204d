#pragma once

#include <array>

#include "gridproof/kinds/sokoban/solve/codec.hpp"
#include "gridproof/kinds/sokoban/solve/corrals.hpp"
#include "gridproof/kinds/sokoban/solve/matching_bound.hpp"

namespace gridproof::sokoban {

/// One end of a problem, and what a search that starts there needs.
struct End {
  End(const Maze& maze, bool pulls, SquareSet own_boxes, SquareSet targets, WorkMeter& meter)
      : direction{maze, pulls, std::move(targets), maze.floor()},
        bound(direction, meter),
        boxes(std::move(own_boxes)) {
    direction.live = bound.open_table().live_squares();
  }

  Direction direction;
  MatchingBound bound;
  SquareSet boxes;
};

/// A position to solve, and the tables that all searches for it share.
struct Problem {
  /// Boxes that are out of the player's range count as walls.
  Problem(const Board& board, const Area& range, Cell player, Budget& budget)
      : meter(budget),
        maze(range),
        start{maze.squares_with(kBox, board), maze.square_of(player)},
        forward(maze, false, start.boxes, maze.squares_with(kGoal, board), meter),
        backward(maze, true, forward.direction.targets, start.boxes, meter),
        corrals(forward.direction, meter),
        codec(box_squares(), start.boxes.count()) {}

  /// The squares that a box can pass on a way from a start to a goal.
  SquareSet box_squares() const {
    SquareSet squares = forward.direction.live;
    return squares &= backward.direction.live;
  }

  /// Visits the positions at one end, with the player on the lowest square of an area.
  template <class Visit>
  void for_each_root(const End& end, Visit visit) const {
    if (end.direction.pulls)
      return maze.for_each_area(end.boxes,
                                [&](Square player) { visit(Layout{end.boxes, player}); });
    SquareSet area = maze.no_squares();
    maze.flood(start.player, start.boxes, area);
    visit(Layout{start.boxes, area.lowest()});
  }

  /// The moves that a search by pushes need try. Those of one box are listed together.
  void list_moves(const Direction& direction, const SquareSet& boxes, const SquareSet& area,
                  std::vector<BoxMove>& moves) {
    direction.list_moves(boxes, area, moves);
    if (!direction.pulls) corrals.prune(boxes, area, moves);
  }

  /// Joins the pushes from the start with the pulls from the goals that lead to the same position.
  Pushes joined(Pushes pushes, const std::vector<BoxMove>& pulls) const {
    for (std::size_t index = pulls.size(); index-- > 0;)
      pushes.push_back(maze.reversed(pulls[index]));
    return pushes;
  }

  WorkMeter meter;
  Maze maze;
  Layout start;
  End forward;
  End backward;
  Corrals corrals;
  Codec codec;
};

}  // namespace gridproof::sokoban

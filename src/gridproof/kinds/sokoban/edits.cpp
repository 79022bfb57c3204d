#include <fmt/format.h>

#include "gridproof/kinds/sokoban/kind.hpp"

namespace gridproof::sokoban {
namespace {

Palette palette_for(const Puzzle& puzzle) {
  return {{wall_brush(),
           {"box", "Adds a box, or takes it away.", art_of(kBox)},
           {"goal", "Adds a goal, or takes it away.", art_of(kGoal)},
           {"player", "Moves the player.", art_of(kPlayer)},
           eraser("Leaves bare floor.")},
          puzzle.board.size(),
          kMaxSide};
}

/// What the file said of the old board does not hold for a new one.
void note_change(Puzzle& puzzle) {
  puzzle.source.clear();
  puzzle.mistake.reset();
  if (const auto fault = fault_of(puzzle.board)) puzzle.mistake.emplace(Place{}, fault->message);
}

void paint(Puzzle& puzzle, const Stroke& stroke) {
  Tile& tile = puzzle.board[stroke.cell];
  if (stroke.brush == "player") {
    for (Tile& other : puzzle.board.cells()) other &= ~kPlayer;
    tile = (tile & kGoal) | kPlayer;
  } else if (holds(tile, kPlayer) && stroke.brush != "goal") {
    throw Unsupported("the player is there, and must be moved first");
  } else if (stroke.brush == "box" || stroke.brush == "goal") {
    tile = (tile & ~kWall) ^ (stroke.brush == "box" ? kBox : kGoal);
  } else {
    tile = stroke.brush == "wall" ? kWall : 0;
  }
  note_change(puzzle);
}

/// New cells are walls, and so is a new edge that cuts through the floor.
void resize(Puzzle& puzzle, Size size) {
  const Area area = area_in_play(puzzle.board);
  puzzle.board = resized(puzzle.board, size);
  for_each_cell(size, [&](Cell cell) {
    const bool is_on_edge = cell.row == size.rows - 1 || cell.col == size.cols - 1;
    if (!area.size().contains(cell) || (is_on_edge && area[cell] != 0)) puzzle.board[cell] = kWall;
  });
  note_change(puzzle);
}

/// Of the goals that are equally near, the first in reading order.
Cell nearest_goal(Cell box, const Board& board, const Area& area) {
  std::optional<Cell> nearest;
  for_each_cell(board.size(), [&](Cell cell) {
    const bool is_open = board[cell] == kGoal || board[cell] == (kGoal | kPlayer);
    if (area[cell] != 0 && is_open &&
        (!nearest || walking_distance(box, cell) < walking_distance(box, *nearest)))
      nearest = cell;
  });
  return holds(board[box], kGoal) ? box : nearest.value_or(box);
}

void remove_box(Cell box, Puzzle& puzzle) {
  puzzle.board[nearest_goal(box, puzzle.board, area_in_play(puzzle.board))] &= ~kGoal;
  puzzle.board[box] &= ~kBox;
  note_change(puzzle);
}

/// Whether the wall is beside the floor in play, and hides nothing but more of it, or walls.
bool is_inner_wall(Cell wall, const Board& board, const Area& area) {
  int floors = 0;
  for (const Heading heading : kHeadings) {
    const Cell beside = wall + step(heading);
    if (!board.size().contains(beside) || (area[beside] == 0 && board[beside] != kWall))
      return false;
    floors += area[beside];
  }
  return floors > 0;
}

}  // namespace

constinit const Painter<Puzzle> kPainter{palette_for, paint, resize};

void for_each_removal(const Puzzle& puzzle, const RemovalVisitor<Puzzle>& visit) {
  const Board& board = puzzle.board;
  const Area area = area_in_play(board);
  for_each_cell(board.size(), [&](Cell cell) {
    if (board[cell] == kWall && is_inner_wall(cell, board, area)) {
      visit({"the wall in " + label_of(cell),
             [=](Puzzle& copy) {
               copy.board[cell] = 0;
               note_change(copy);
             },
             cell});
    } else if (area[cell] != 0 && holds(board[cell], kBox)) {
      const Cell goal = nearest_goal(cell, board, area);
      visit({fmt::format("the box in {}, with {}", label_of(cell),
                         goal == cell ? "its goal" : "the goal in " + label_of(goal)),
             [=](Puzzle& copy) { remove_box(cell, copy); }, cell});
    }
  });
}

}  // namespace gridproof::sokoban

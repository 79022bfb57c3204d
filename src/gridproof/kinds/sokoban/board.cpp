#include "gridproof/kinds/sokoban/board.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <vector>

namespace gridproof::sokoban {
namespace {

/// Spreads from a cell wherever `can_enter(cell, heading)` allows, and returns the cells in order.
template <class CanEnter>
std::vector<Cell> spread(Cell from, Area& area, CanEnter can_enter) {
  std::vector<Cell> found{from};
  area[from] = 1;
  for (std::size_t index = 0; index < found.size(); ++index) {
    for (const Heading heading : kHeadings) {
      const Cell to = found[index] + step(heading);
      if (!area.size().contains(to) || area[to] != 0 || !can_enter(to, heading)) continue;
      area[to] = 1;
      found.push_back(to);
    }
  }
  return found;
}

bool is_on_edge(Cell cell, Size size) {
  return cell.row == 0 || cell.col == 0 || cell.row == size.rows - 1 || cell.col == size.cols - 1;
}

/// Whether a straight line leads from the cell off the board, past no wall or box.
bool sees_outside(const Board& board, Cell cell) {
  return std::ranges::any_of(kHeadings, [&](Heading heading) {
    Cell at = cell + step(heading);
    while (board.size().contains(at) && !holds(board[at], kWall | kBox)) at = at + step(heading);
    return !board.size().contains(at);
  });
}

/// If the player can leave the board, the cell in the gap: the last on the way with a wall beside.
std::optional<Cell> find_gap(const Board& board, Cell player) {
  const Area range = player_range(board, player);
  Area seen(board.size());
  const auto cells = spread(player, seen, [&](Cell cell, Heading) { return range[cell] != 0; });
  const auto exit =
      std::ranges::find_if(cells, [&](Cell c) { return is_on_edge(c, board.size()); });
  if (exit == cells.end()) return std::nullopt;
  const auto is_gap = [&](Cell cell) {
    const auto is_wall = [&](Heading side) { return board[cell + step(side)] == kWall; };
    return ((is_wall(Heading::north) && is_wall(Heading::south)) ||
            (is_wall(Heading::east) && is_wall(Heading::west))) &&
           sees_outside(board, cell);
  };
  const auto gap = std::find_if(std::reverse_iterator(exit), cells.rend(), is_gap);
  return gap != cells.rend() && walking_distance(*gap, *exit) > 1 ? *gap : *exit;
}

}  // namespace

std::string label_of(Cell cell) {
  return fmt::format("row {}, column {}", cell.row + 1, cell.col + 1);
}

std::optional<Cell> find_player(const Board& board) {
  const auto cells = board.cells();
  const auto found = std::ranges::find_if(cells, [](Tile tile) { return holds(tile, kPlayer); });
  if (found == cells.end()) return std::nullopt;
  return board.size().cell(static_cast<int>(found - cells.begin()));
}

Area player_range(const Board& board, Cell player) {
  Area range(board.size());
  // A box whose cell is in range may have been pushed away, so it blocks nothing.
  const auto is_clear = [&](Cell cell) {
    return !board.size().contains(cell) || range[cell] != 0 || !holds(board[cell], kWall | kBox);
  };
  // A box that was blocked by another is tried again from that one's cell, once it is in range.
  const auto can_enter = [&](Cell cell, Heading heading) {
    return is_clear(cell) || (holds(board[cell], kBox) && is_clear(cell + step(heading)));
  };
  spread(player, range, can_enter);
  return range;
}

Area area_in_play(const Board& board) {
  Area area(board.size());
  const std::optional<Cell> player = find_player(board);
  if (!player) return area;
  const auto cells =
      spread(*player, area, [&](Cell cell, Heading) { return board[cell] != kWall; });
  // Boxes that can never move may stand in for a part of the outer wall.
  const bool is_walled =
      std::ranges::none_of(cells, [&](Cell cell) { return is_on_edge(cell, board.size()); });
  if (is_walled) return area;
  const Area range = player_range(board, *player);
  area = range;
  // But one that the player can touch still needs a goal.
  for (const Cell cell : cells) {
    const auto is_in_range = [&](Heading side) {
      return board.size().contains(cell + step(side)) && range[cell + step(side)] != 0;
    };
    if (board[cell] == kBox && std::ranges::any_of(kHeadings, is_in_range)) area[cell] = 1;
  }
  return area;
}

std::optional<Fault> fault_of(const Board& board) {
  std::vector<Cell> players;
  for_each_cell(board.size(), [&](Cell cell) {
    if (holds(board[cell], kPlayer)) players.push_back(cell);
  });
  if (players.empty()) return Fault{{}, "this board has no player, expected one @ or +"};
  if (players.size() > 1) return Fault{players[1], "this is a second player, expected only one"};
  if (const auto gap = find_gap(board, players.front()))
    return Fault{*gap, "the player can leave the board here, expected walls all round"};

  const Area area = area_in_play(board);
  int boxes = 0;
  int goals = 0;
  for_each_cell(board.size(), [&](Cell cell) {
    boxes += holds(board[cell], kBox) ? area[cell] : 0;
    goals += holds(board[cell], kGoal) ? area[cell] : 0;
  });
  if (boxes == goals) return std::nullopt;
  return Fault{{},
               fmt::format("this board has {} box{} and {} goal{} within reach, expected as many "
                           "of each",
                           boxes, boxes == 1 ? "" : "es", goals, goals == 1 ? "" : "s")};
}

}  // namespace gridproof::sokoban

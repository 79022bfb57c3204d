#include <fmt/format.h>

#include <algorithm>

#include "gridproof/kinds/vexed/kind.hpp"

namespace gridproof::vexed {
namespace {

Palette palette_for(const Puzzle& puzzle) {
  Tile highest = 0;
  for_each_cell(puzzle.board.size(), [&](Cell cell) {
    if (is_block(puzzle.board[cell])) highest = std::max(highest, puzzle.board[cell]);
  });
  std::vector<Brush> brushes = block_brushes(puzzle.symbols, highest);
  brushes.push_back(wall_brush());
  brushes.push_back(eraser("Removes a block or a wall. Blocks above it fall."));
  return {std::move(brushes), puzzle.board.size(), kMaxSide};
}

Tile tile_of(const Puzzle& puzzle, const std::string& brush) {
  if (brush == "erase") return kEmpty;
  return brush == "wall" ? kWall : puzzle.colour_of(brush.front());
}

void paint(Puzzle& puzzle, const Stroke& stroke) {
  puzzle.board[stroke.cell] = tile_of(puzzle, stroke.brush);
  puzzle.board.let_fall();
}

/// New cells are walls, like everything outside the old board, so that play stays the same.
void resize(Puzzle& puzzle, Size size) {
  Board board(size);
  for_each_cell(size, [&](Cell cell) { board[cell] = puzzle.board.at(cell); });
  puzzle.board = board;
}

}  // namespace

constinit const Painter<Puzzle> kPainter{palette_for, paint, resize};

void for_each_removal(const Puzzle& puzzle, const RemovalVisitor<Puzzle>& visit) {
  const Board& board = puzzle.board;
  for_each_cell(board.size(), [&](Cell cell) {
    const Tile tile = board[cell];
    const auto is_walled = [&](Heading side) { return board.at(cell + step(side)) == kWall; };
    if (tile == kEmpty || (tile == kWall && std::ranges::all_of(kHeadings, is_walled))) return;
    const auto what = tile == kWall ? "wall" : fmt::format("block {}", puzzle.symbols[tile - 1]);
    visit({fmt::format("the {} in column {:c}, row {:c}", what, 'a' + cell.col, 'a' + cell.row),
           [=](Puzzle& copy) {
             copy.board[cell] = kEmpty;
             copy.board.settle([](const Marks&) {});
           },
           cell});
  });
}

}  // namespace gridproof::vexed

#include <fmt/format.h>

#include <algorithm>

#include "gridproof/kinds/mayan/kind.hpp"

namespace gridproof::mayan {
namespace {

Palette palette_for(const Puzzle& puzzle) {
  Colour highest = 0;
  for (const auto& column : puzzle.board) highest = std::max(highest, std::ranges::max(column));
  std::vector<Brush> brushes = block_brushes(puzzle.symbols, highest);
  brushes.push_back(eraser("Removes a block. Those above it fall."));
  return {std::move(brushes), {puzzle.height, puzzle.width}, kMaxSide};
}

void paint(Puzzle& puzzle, const Stroke& stroke) {
  puzzle.board[stroke.cell.col][puzzle.height - 1 - stroke.cell.row] =
      stroke.brush == "erase" ? 0 : puzzle.symbols.find(stroke.brush) + 1;
  settle_column(puzzle.board, stroke.cell.col);
}

void resize(Puzzle& puzzle, Size size) {
  puzzle.width = size.cols;
  puzzle.height = size.rows;
  for (int x = 0; x < kMaxSide; ++x)
    std::fill(puzzle.board[x].begin() + (x < size.cols ? size.rows : 0), puzzle.board[x].end(), 0);
}

}  // namespace

constinit const Painter<Puzzle> kPainter{palette_for, paint, resize};

void for_each_removal(const Puzzle& puzzle, const RemovalVisitor<Puzzle>& visit) {
  for (int x = 0; x < puzzle.width; ++x) {
    for (int y = 0; y < column_height(puzzle.board, x); ++y) {
      visit({fmt::format("the block {} at ({},{})", puzzle.symbols[puzzle.board[x][y] - 1], x, y),
             [=](Puzzle& copy) {
               copy.board[x][y] = 0;
               do {
                 for (int column = 0; column < copy.width; ++column)
                   settle_column(copy.board, column);
               } while (remove_marked(copy.board, find_runs(copy.board, copy.width, copy.run)));
             },
             Cell{puzzle.height - 1 - y, x}});
    }
  }
}

}  // namespace gridproof::mayan

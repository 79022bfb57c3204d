#include <algorithm>
#include <utility>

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

}  // namespace gridproof::mayan

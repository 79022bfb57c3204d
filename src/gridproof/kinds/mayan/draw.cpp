#include <fmt/format.h>

#include "gridproof/base/text.hpp"
#include "gridproof/kinds/mayan/kind.hpp"
#include "gridproof/scene/block_stage.hpp"

namespace gridproof::mayan {

Scene draw(const Rules& rules, const Path<Rules>& path, View view) {
  const Puzzle& puzzle = rules.puzzle();
  const auto cell_of = [&](int x, int y) { return Cell{puzzle.height - 1 - y, x}; };
  Board board = path.states.front().board;
  BlockStage stage({puzzle.height, puzzle.width}, view, path.earlier.count);
  for (int x = 0; x < puzzle.width; ++x) {
    for (int y = 0; y < column_height(board, x); ++y) {
      const Colour colour = board[x][y];
      stage.add_block(cell_of(x, y), colour, puzzle.symbols[colour - 1]);
    }
  }
  stage.scene().add_note(fmt::format(
      "{} of a kind in a line vanish. Clear the board in {}.", puzzle.run,
      puzzle.exact_moves ? "exactly " + counted(*puzzle.exact_moves, "move") : "the fewest moves"));

  int number = path.earlier.count;
  for (const Move& move : path.moves) {
    stage.slide(cell_of(move.x, move.y), move.side > 0 ? Heading::east : Heading::west,
                fmt::format("move {}: {}", ++number, Rules::name_of(move)));
    rules.play(board, move, [&](const Marks& runs) {
      stage.vanish(
          [&](Cell cell) { return ((runs[cell.col] >> (puzzle.height - 1 - cell.row)) & 1) != 0; });
    });
  }
  return std::move(stage).finish();
}

}  // namespace gridproof::mayan

#include <fmt/format.h>

#include "gridproof/kinds/vexed/kind.hpp"
#include "gridproof/scene/block_stage.hpp"

namespace gridproof::vexed {

Scene draw(const Rules& rules, const Path<Rules>& path, View view) {
  Board board = path.states.front();
  BlockStage stage(board.size(), view, path.earlier.count);
  for_each_cell(board.size(), [&](Cell cell) {
    const Tile tile = board[cell];
    if (tile == kWall) stage.add_wall(cell);
    if (is_block(tile)) stage.add_block(cell, tile, rules.puzzle().symbols[tile - 1]);
  });
  stage.scene().add_note(
      "Blocks that touch their own kind vanish. Clear the board in the fewest moves.");

  int number = path.earlier.count;
  for (const Move& move : path.moves) {
    stage.slide(move.from, move.side, fmt::format("move {}: {}", ++number, Rules::name_of(move)));
    Rules::play(board, move, [&](const Marks& matches) {
      stage.vanish([&](Cell cell) { return matches[board.size().index(cell)]; });
    });
  }
  return std::move(stage).finish();
}

}  // namespace gridproof::vexed

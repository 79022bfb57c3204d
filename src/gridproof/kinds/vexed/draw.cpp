#include "gridproof/kinds/vexed/draw.hpp"

#include <fmt/format.h>

#include "gridproof/scene/block_stage.hpp"

namespace gridproof::vexed {

Scene draw(const Rules& rules, const Path<Rules>& path, View view) {
  Board board = rules.start();
  BlockStage stage(board.size(), view);
  for_each_cell(board.size(), [&](Cell cell) {
    const Tile tile = board[cell];
    if (tile == kWall) stage.add_wall(cell);
    if (is_block(tile)) stage.add_block(cell, tile, rules.puzzle().symbols[tile - 1]);
  });
  stage.scene().add_note(
      "Blocks that touch their own kind vanish. Clear the board in the fewest moves.");

  int number = 0;
  for (const Move& move : path.moves) {
    stage.slide(move.from, move.side, fmt::format("move {}: {}", ++number, Rules::name_of(move)));
    Rules::play(board, move, [&](const Marks& matches) {
      stage.vanish([&](Cell cell) { return matches[board.size().index(cell)]; });
    });
  }
  return std::move(stage).finish();
}

}  // namespace gridproof::vexed

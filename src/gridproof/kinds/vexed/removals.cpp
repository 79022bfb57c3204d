#include <fmt/format.h>

#include <algorithm>

#include "gridproof/kinds/vexed/kind.hpp"

namespace gridproof::vexed {

void for_each_removal(const Puzzle& puzzle, const RemovalVisitor<Puzzle>& visit) {
  const Board& board = puzzle.board;
  for_each_cell(board.size(), [&](Cell cell) {
    const auto is_walled = [&](Heading side) { return board.at(cell + step(side)) == kWall; };
    if (board[cell] == kEmpty ||
        (board[cell] == kWall && std::ranges::all_of(kHeadings, is_walled)))
      return;
    visit({fmt::format("the {} in column {:c}, row {:c}",
                       board[cell] == kWall
                           ? "wall"
                           : fmt::format("block {}", puzzle.symbols[board[cell] - 1]),
                       'a' + cell.col, 'a' + cell.row),
           [=](Puzzle& copy) {
             copy.board[cell] = kEmpty;
             copy.board.settle([](const Marks&) {});
           }});
  });
}

}  // namespace gridproof::vexed

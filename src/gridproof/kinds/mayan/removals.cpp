#include <fmt/format.h>

#include "gridproof/kinds/mayan/kind.hpp"

namespace gridproof::mayan {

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
             }});
    }
  }
}

}  // namespace gridproof::mayan

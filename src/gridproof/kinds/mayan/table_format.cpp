#include <fmt/format.h>

#include "gridproof/kinds/mayan/kind.hpp"
#include "gridproof/kit/block_colours.hpp"
#include "gridproof/kit/drawing.hpp"

namespace gridproof::mayan {

Puzzle read_table(const LevelSettings& settings) {
  Puzzle puzzle;
  puzzle.run = settings.integer_or("run", kContestRun, 2, kMaxSide);
  if (const Setting* const moves = settings.find("moves");
      moves != nullptr && !moves->is_word("fewest")) {
    if (moves->type != Setting::Type::integer)
      moves->unexpected(R"(a number of moves, or "fewest")");
    puzzle.exact_moves = moves->as_integer(1, kMaxMoves);
  }

  const Drawing drawing(settings.require("board"), Drawing::Cells::characters, kMaxSide);
  puzzle.width = drawing.size().cols;
  puzzle.height = drawing.size().rows;
  puzzle.symbols = choose_block_symbols(drawing, puzzle.symbols, ".", ". (empty)");
  const auto for_each_block = [&](auto visit) {
    drawing.for_each([&](Cell cell, const Excerpt& symbol) {
      if (symbol.text != ".") visit(cell.col, puzzle.height - 1 - cell.row, symbol);
    });
  };
  for_each_block([&](int x, int y, const Excerpt& symbol) {
    puzzle.board[x][y] = static_cast<Colour>(puzzle.symbols.find(symbol.text) + 1);
  });
  for_each_block([&](int x, int y, const Excerpt& symbol) {
    if (y == 0 || puzzle.board[x][y - 1] != 0) return;
    symbol.fail("this is a floating block, expected another block or the floor below it");
  });
  const Marks runs = find_runs(puzzle.board, puzzle.width, puzzle.run);
  for_each_block([&](int x, int y, const Excerpt& symbol) {
    if (((runs[x] >> y) & 1) == 0) return;
    symbol.fail(fmt::format(
        "this block is part of a ready match, expected a board with no {} of a colour in a line",
        puzzle.run));
  });
  return puzzle;
}

void write_table(const Puzzle& puzzle, TextWriter& out) {
  out << "moves = " << (puzzle.exact_moves ? std::to_string(*puzzle.exact_moves) : "\"fewest\"")
      << '\n';
  if (puzzle.run != kContestRun) out << "run = " << puzzle.run << '\n';
  const auto symbol_at = [&](Cell cell) {
    const Colour colour = puzzle.board[cell.col][puzzle.height - 1 - cell.row];
    return std::string(1, colour == 0 ? '.' : puzzle.symbols[colour - 1]);
  };
  write_drawing({puzzle.height, puzzle.width}, symbol_at, 1, out);
}

}  // namespace gridproof::mayan

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "gridproof/formats/toml.hpp"
#include "gridproof/kinds/vexed/kind.hpp"
#include "gridproof/kit/block_colours.hpp"
#include "gridproof/kit/drawing.hpp"

namespace gridproof::vexed {

constexpr Keys kSolutionKeys = Keys(kLevelKeys).subspan(1);

Puzzle read_table(const LevelSettings& settings) {
  const Drawing drawing(settings.require("board"), Drawing::Cells::characters, kMaxSide);
  Puzzle puzzle;
  puzzle.board = Board(drawing.size());
  puzzle.symbols = choose_block_symbols(drawing, puzzle.symbols, ".~#", ". (empty), # (a wall)");
  drawing.for_each([&](Cell cell, const Excerpt& symbol) {
    if (symbol.text == "." || symbol.text == "~") return;
    puzzle.board[cell] = symbol.text == "#" ? kWall : puzzle.colour_of(symbol.text.front());
  });
  drawing.for_each([&](Cell cell, const Excerpt& symbol) {
    if (const auto fault = puzzle.board.fault_at(cell)) symbol.fail(*fault);
  });
  for (std::size_t i = 0; i < kSolutionKeys.size(); ++i) {
    if (const Setting* const solution = settings.find(kSolutionKeys[i])) {
      puzzle.stored_solutions.resize(i);
      puzzle.stored_solutions.push_back(split_moves(solution->as_text()));
    }
  }
  return puzzle;
}

void write_table(const Puzzle& puzzle, TextWriter& out) {
  const auto symbol_at = [&](Cell cell) -> std::string {
    const Tile tile = puzzle.board[cell];
    if (is_block(tile)) return {puzzle.symbols[tile - 1]};
    return tile == kWall ? "#" : ".";
  };
  write_drawing(puzzle.board.size(), symbol_at, 1, out);
  for (std::size_t i = 0; i < puzzle.stored_solutions.size(); ++i) {
    const std::string moves = fmt::format("{}", fmt::join(puzzle.stored_solutions[i], " "));
    if (!moves.empty()) out << kSolutionKeys[i] << " = " << toml_string(moves) << '\n';
  }
}

}  // namespace gridproof::vexed

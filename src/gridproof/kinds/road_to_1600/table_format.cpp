#include <fmt/format.h>

#include <limits>

#include "gridproof/base/text.hpp"
#include "gridproof/kinds/road_to_1600/kind.hpp"
#include "gridproof/kit/drawing.hpp"
#include "gridproof/kit/piece_settings.hpp"

namespace gridproof::road_to_1600 {
namespace {

/// This is kept apart from parsing, because in a tight loop the cache misses overlap.
std::optional<Cell> first_repeat(const Board& board) {
  std::vector<bool> used(board.size().area() + 1);
  for (int row = 0; row < board.size().rows; ++row) {
    for (int col = 0; const std::uint32_t number : board.row(row)) {
      if (used[number]) return Cell{row, col};
      used[number] = true;
      ++col;
    }
  }
  return std::nullopt;
}

Board read_drawn_board(const Setting& setting) {
  const Drawing drawing(setting, Drawing::Cells::words, kMaxSide);
  Board board(drawing.size());
  const int area = board.size().area();
  drawing.for_each([&](Cell cell, const Excerpt& symbol) {
    const int number = parse_int(symbol.text).value_or(0);
    if (number < 1 || number > area) symbol.unexpected(fmt::format("a number from 1 to {}", area));
    board[cell] = number;
  });
  if (const std::optional<Cell> repeat = first_repeat(board)) {
    drawing.for_each([&](Cell cell, const Excerpt& symbol) {
      if (cell != repeat) return;
      symbol.fail(
          fmt::format("this is a second {}, expected each of 1 to {} once", board[cell], area));
    });
  }
  return board;
}

}  // namespace

Duel read_table(const LevelSettings& settings) {
  Duel duel;
  if (const Setting* const list = settings.find("pieces")) {
    const std::vector<ChessPiece> pieces = read_pieces(*list, 2, 2);
    duel.pieces = {pieces[0], pieces[1]};
  }
  duel.seed = settings.integer_or("seed", 0, 0, std::numeric_limits<int>::max());

  const Setting* const board = settings.find("board");
  const Setting* const size = settings.find("size");
  if ((board == nullptr) == (size == nullptr)) {
    settings.fail(
        R"(the level has no single task, expected a "board" to walk or a "size" to fill)");
  }
  if (board != nullptr) {
    duel.board = read_drawn_board(*board);
    duel.size = duel.board->size();
  } else {
    const int side = size->as_integer(1, kMaxSide);
    duel.size = {side, side};
  }
  return duel;
}

void write_table(const Duel& duel, TextWriter& out) {
  if (duel.pieces != contest_pieces()) write_pieces(duel.pieces, out);
  if (duel.seed != 0) out << "seed = " << duel.seed << '\n';
  if (const auto& board = duel.board) {
    const auto symbol_at = [&](Cell cell) { return std::to_string((*board)[cell]); };
    write_drawing(duel.size, symbol_at, count_digits(duel.size.area()), out);
  } else {
    out << "size = " << duel.size.rows << '\n';
  }
}

}  // namespace gridproof::road_to_1600

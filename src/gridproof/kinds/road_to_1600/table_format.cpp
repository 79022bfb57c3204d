#include "gridproof/kinds/road_to_1600/table_format.hpp"

#include <fmt/format.h>

#include <limits>
#include <string>
#include <vector>

#include "gridproof/base/text.hpp"
#include "gridproof/puzzle/drawing.hpp"
#include "gridproof/puzzle/piece_settings.hpp"

namespace gridproof::road_to_1600 {
namespace {

Board read_drawn_board(const Setting& setting) {
  const Drawing drawing(setting, Drawing::Cells::words, kMaxSide);
  Board board(drawing.size());
  const int area = board.size().area();
  std::vector<bool> used(area + 1);
  drawing.for_each([&](Cell cell, const Excerpt& symbol) {
    const int number = parse_int(symbol.text).value_or(0);
    if (number < 1 || number > area) symbol.unexpected(fmt::format("a number from 1 to {}", area));
    if (used[number]) {
      symbol.fail(fmt::format("this is a second {}, expected each of 1 to {} once", number, area));
    }
    used[number] = true;
    board[cell] = number;
  });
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

#include <fmt/format.h>

#include <map>

#include "gridproof/base/text.hpp"
#include "gridproof/kinds/three_pieces/kind.hpp"
#include "gridproof/kit/drawing.hpp"
#include "gridproof/kit/piece_settings.hpp"

namespace gridproof::three_pieces {

Tour read_table(const LevelSettings& settings) {
  Tour tour;
  if (const Setting* const pieces = settings.find("pieces")) {
    tour.pieces = read_pieces(*pieces, 1, kMaxPieces);
  }
  tour.swap_cost = settings.integer_or("swap_cost", 1, 0, kDearestSwap);

  const Setting& board = settings.require("board");
  const Drawing drawing(board, Drawing::Cells::words, kMaxSide);
  tour.walls.reset(drawing.size());
  std::map<int, std::pair<Cell, Excerpt>> numbered;
  drawing.for_each([&](Cell cell, const Excerpt& symbol) {
    tour.walls[cell] = symbol.text == "#" ? 1 : 0;
    if (symbol.text == "." || symbol.text == "#") return;
    const int number = parse_int(symbol.text).value_or(0);
    if (number < 1) symbol.unexpected("a number from 1, . (open) or # (wall), with spaces between");
    if (!numbered.try_emplace(number, cell, symbol).second) {
      symbol.fail(fmt::format("this is a second {}, expected each number once", number));
    }
  });
  if (numbered.empty())
    board.fail("the board has no checkpoint, expected at least a 1 to start on");
  for (const auto& [number, square] : numbered) {
    tour.checkpoints.push_back(square.first);
    if (number != std::ssize(tour.checkpoints)) {
      square.second.fail(fmt::format("there is a {} but no {}, expected numbers from 1 with no gap",
                                     number, tour.checkpoints.size()));
    }
  }
  return tour;
}

void write_table(const Tour& tour, TextWriter& out) {
  if (tour.pieces != contest_pieces()) write_pieces(tour.pieces, out);
  if (tour.swap_cost != 1) out << "swap_cost = " << tour.swap_cost << '\n';
  const Grid<int> numbers = tour.numbers();
  const auto symbol_at = [&](Cell cell) -> std::string {
    if (numbers[cell] != 0) return std::to_string(numbers[cell]);
    return tour.is_open(cell) ? "." : "#";
  };
  write_drawing(tour.size(), symbol_at, count_digits(std::ssize(tour.checkpoints)), out);
}

}  // namespace gridproof::three_pieces

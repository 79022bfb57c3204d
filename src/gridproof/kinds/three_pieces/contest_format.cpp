#include "gridproof/kinds/three_pieces/contest_format.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "gridproof/base/text.hpp"
#include "gridproof/kit/detect_kind.hpp"

namespace gridproof::three_pieces {

bool resembles(std::string_view text) {
  const auto lines = leading_lines(text, 6);
  return lines.size() >= 2 && is_numbers(lines[0], 1) && is_numbers({lines[1][0]}, 1) &&
         !most_end_with_zero(lines);
}

bool is_typical_line(std::string_view line) {
  const Words words = split_words(line);
  return is_list_of_numbers(words) && words.back() != "0";
}

Tour read_input(Scanner& in) {
  constexpr Cell kUnseen{-1, -1};
  const int side = in.integer("the board's size N", 1, kMaxSide);
  Tour tour;
  tour.walls.reset({side, side});
  tour.checkpoints.assign(tour.size().area(), kUnseen);
  for_each_cell(tour.size(), [&](Cell cell) {
    if (cell.col == 0) in.end_line();
    const int number = in.integer("a square's number", 1, side * side);
    Cell& checkpoint = tour.checkpoints[number - 1];
    if (checkpoint != kUnseen) {
      in.fail(fmt::format("{} is already in row {}, column {}, expected each of 1 to {} once",
                          number, checkpoint.row + 1, checkpoint.col + 1, side * side));
    }
    checkpoint = cell;
  });
  in.end_case();
  in.end_input("the board's last row");
  return tour;
}

std::vector<std::string> beyond_contest(const Tour& tour) {
  const auto walls = std::ranges::count(tour.walls.cells(), 1);
  std::vector<std::string> beyond;
  if (tour.size().rows != tour.size().cols) beyond.emplace_back("a board that is not square");
  if (walls != 0) beyond.emplace_back("walls");
  if (std::ssize(tour.checkpoints) + walls != tour.size().area()) {
    beyond.emplace_back("squares with no number");
  }
  if (!std::ranges::is_permutation(tour.pieces, contest_pieces())) {
    beyond.emplace_back("pieces other than knight, bishop and rook");
  }
  if (tour.swap_cost != 1) beyond.emplace_back("a swap cost other than 1");
  return beyond;
}

void write_input(const Tour& tour, TextWriter& out) {
  const Grid<int> numbers = tour.numbers();
  out << tour.size().rows << '\n';
  for_each_cell(tour.size(), [&](Cell cell) {
    out << numbers[cell] << (cell.col + 1 == tour.size().cols ? '\n' : ' ');
  });
}

}  // namespace gridproof::three_pieces

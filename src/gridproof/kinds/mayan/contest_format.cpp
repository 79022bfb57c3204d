#include "gridproof/kinds/mayan/contest_format.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>

#include "gridproof/base/text.hpp"
#include "gridproof/kit/detect_kind.hpp"

namespace gridproof::mayan {

bool resembles(std::string_view text) {
  const auto lines = leading_lines(text, 1 + kContestWidth);
  return !lines.empty() && is_numbers(lines[0], 1) && most_end_with_zero(lines);
}

bool is_typical_line(std::string_view line) {
  const Words words = split_words(line);
  return is_list_of_numbers(words) && words.back() == "0";
}

Puzzle read_input(Scanner& in) {
  Puzzle puzzle;
  puzzle.exact_moves = in.integer("the number of moves n", 1, kMaxMoves);
  std::array<std::array<Place, kContestHeight>, kContestWidth> places;
  for (int x = 0; x < kContestWidth; ++x) {
    in.end_line();
    if (in.at_end()) {
      in.fail(fmt::format("the input ends after {} of its columns, expected {}", x, kContestWidth));
    }
    for (int y = 0; const int colour = in.integer("a colour (0 ends the column)", 0, kMaxColours);
         ++y) {
      if (y == kContestHeight) {
        in.fail(fmt::format("the column is higher than the board, expected 0 after {} blocks", y));
      }
      puzzle.board[x][y] = static_cast<Colour>(colour);
      places[x][y] = in.place();
    }
  }
  in.end_case();
  in.end_input("the fifth column");

  const Marks runs = find_runs(puzzle.board, puzzle.width, puzzle.run);
  for (int x = 0; x < kContestWidth; ++x) {
    if (runs[x] == 0) continue;
    const int y = std::countr_zero(runs[x]);
    in.fail_at(places[x][y], fmt::format("the block at ({},{}) is part of a ready match, expected "
                                         "a board with no three of a colour in a line",
                                         x, y));
  }
  return puzzle;
}

std::vector<std::string> beyond_contest(const Puzzle& puzzle) {
  std::vector<std::string> beyond;
  if (puzzle.width != kContestWidth) beyond.emplace_back("a board that is not 5 wide");
  const auto is_tall = [](const auto& column) { return column[kContestHeight] != 0; };
  if (std::ranges::any_of(puzzle.board, is_tall)) beyond.emplace_back("a column of more than 7");
  if (puzzle.run != kContestRun) beyond.emplace_back("a run length other than 3");
  if (!puzzle.exact_moves) beyond.emplace_back("the goal of fewest moves");
  return beyond;
}

void write_input(const Puzzle& puzzle, TextWriter& out) {
  out << puzzle.exact_moves.value_or(0) << '\n';
  for (int x = 0; x < puzzle.width; ++x) {
    for (int y = 0; y < column_height(puzzle.board, x); ++y) out << int{puzzle.board[x][y]} << ' ';
    out << "0\n";
  }
}

}  // namespace gridproof::mayan

#include <fmt/format.h>

#include "gridproof/base/text.hpp"
#include "gridproof/kinds/road_to_1600/construction.hpp"
#include "gridproof/kinds/road_to_1600/contest_format.hpp"
#include "gridproof/kinds/road_to_1600/kind.hpp"
#include "gridproof/kinds/road_to_1600/walk.hpp"

namespace gridproof::road_to_1600 {
namespace {

void answer(const AnswerJob& job) {
  const int side = read_input(job.input);
  if (side < kSmallestSide) {
    job.output << kNoSolution << '\n';
  } else {
    std::vector<std::uint32_t> numbers(side);
    for (int row = 0; row < side; ++row) {
      construct_row(row, numbers);
      write_row(numbers, job.output);
    }
  }
  job.answered({});
}

Board read_board(ContestOutput& output, int side) {
  const std::string expected = "a row of " + counted(side, "number");
  Board board({side, side});
  const int area = board.size().area();
  std::vector<bool> used(area + 1);
  for (int row = 0; row < side; ++row) {
    const std::vector<int>& numbers = output.numbers(side, expected);
    for (int col = 0; col < side; ++col) {
      const int number = numbers[col];
      const bool in_range = number >= 1 && number <= area;
      if (!in_range || used[number]) {
        reject_as_wrong(fmt::format(
            "row {}, column {} holds {}{}, but the board must hold each of 1 to {} once", row + 1,
            col + 1, number, in_range ? " again" : "", area));
      }
      used[number] = true;
      board[{row, col}] = number;
    }
  }
  return board;
}

}  // namespace

void judge(Scanner& input, ContestOutput& output, const Limits& limits) {
  const int side = read_input(input);
  if (output.accept_tokens(kNoSolution)) {
    if (side < kSmallestSide) return;
    reject_as_wrong(fmt::format("the output says -1, but a board exists for N = {}", side));
  }
  const Board board = read_board(output, side);
  Budget budget(limits);
  const int rook = walk(board, orthodox_piece("rook"), budget);
  const int queen = walk(board, orthodox_piece("queen"), budget);
  if (rook >= queen) {
    reject_as_wrong(fmt::format(
        "the rook pays {} and the queen pays {}, but the rook must pay less", rook, queen));
  }
}

constinit const Contest kContest{.answer = answer, .judge = judge, .trials = &kTrials};

}  // namespace gridproof::road_to_1600

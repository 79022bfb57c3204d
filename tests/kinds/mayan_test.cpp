#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "gridproof/base/random.hpp"
#include "gridproof/kinds/mayan/column_bound.hpp"
#include "gridproof/kinds/mayan/kind.hpp"
#include "gridproof/search/algorithms/best_solution.hpp"
#include "support/levels.hpp"

namespace gridproof::test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

/// Tall columns of few colours, where nearly every move starts a cascade.
mayan::Puzzle crowded_puzzle(Random& random, int width, int blocks, int colours) {
  mayan::Puzzle puzzle;
  puzzle.width = width;
  for (int tries = 0; blocks > 0 && tries < 200; ++tries) {
    const int x = random.below(width);
    const int y = mayan::column_height(puzzle.board, x);
    if (y == mayan::kPackedSide) continue;
    puzzle.board[x][y] = random.between(1, colours);
    if (mayan::find_runs(puzzle.board, width, 3) == mayan::Marks{}) {
      --blocks;
    } else {
      puzzle.board[x][y] = 0;
    }
  }
  return puzzle;
}

mayan::PackedBoard<4> packed(const mayan::Board& board) {
  mayan::PackedBoard<4> result;
  for_each_cell({7, 7}, [&](Cell at) { result.put(8 * at.col + at.row, board[at.col][at.row]); });
  return result;
}

TEST(Mayan, TheBoardMustEmptyOnTheLastMoveAndNotBefore) {
  const std::string columns = "\n1 1 0\n0\n1 0\n0\n0\n";
  EXPECT_EQ(answer_to("mayan", "1" + columns), "0 0 1\n");
  EXPECT_EQ(level_of("2" + columns)->replay(moves_of("0,0R")).status, Status::lost);
  EXPECT_EQ(answer_to("mayan", "2" + columns), "-1\n");
  EXPECT_EQ(answer_to("mayan", "1\n0\n0\n0\n0\n0\n"), "-1\n");
}

TEST(Mayan, SwappingTwoOfAColourUsesUpAMove) {
  EXPECT_EQ(answer_to("mayan", "2\n1 0\n1 0\n0\n1 0\n0\n"), "0 0 1\n3 0 -1\n");
}

TEST(Mayan, CrossingRunsVanishTogether) {
  const auto level = level_of("1\n1 0\n1 0\n2 1 1 0\n1 2 0\n2 0\n");
  EXPECT_EQ(level->replay(moves_of("2,0R")).position, "3 blocks and 0 moves left");
}

TEST(Mayan, BitPlanesMakeEveryMoveAsThePlainRulesDo) {
  Random random(1);
  for (int i = 0; i < 400; ++i) {
    const auto puzzle =
        crowded_puzzle(random, 7, random.between(10, 49), random.one_in(8) ? 15 : 3);
    const mayan::Rules rules(puzzle);
    const auto before = packed(puzzle.board);
    rules.for_each_move(rules.start(), [&](mayan::Move move, const mayan::Rules::State& next) {
      auto board = before;
      const int cell = 8 * move.x + move.y;
      const int left_cell = std::min(cell, cell + 8 * move.side);
      const bool is_swap = puzzle.board[move.x + move.side][move.y] != 0;
      if (is_swap) {
        board.swap_with_right(left_cell);
      } else {
        board.drop_into(cell, move.x + move.side);
      }
      const bool matched = board.cascade();
      ASSERT_EQ(board.planes, packed(next.board).planes);
      if (is_swap && before.colour_at(left_cell) != before.colour_at(left_cell + 8)) {
        ASSERT_EQ(matched, (before.matching_swaps() & bit(left_cell)) != 0);
      }
    });
  }
}

// Wherever the plain rules clear a board in n moves, no colour may be said to need more than n.
TEST(Mayan, TheColumnBoundNeverOverestimates) {
  Random random(2);
  Budget budget;
  mayan::ColumnBound bound(5, budget);
  int tight = 0;
  for (int i = 0; i < 1500; ++i) {
    const int colours = random.between(1, 2);
    const auto puzzle = crowded_puzzle(random, 5, random.between(3, 7), colours);
    const mayan::Rules rules(puzzle);
    const auto outcome = breadth_first(rules, rules.start(), budget);
    if (outcome.verdict != Verdict::optimal) continue;
    for (int colour = 1; colour <= colours; ++colour) {
      const int needed =
          bound.steps_needed(mayan::column_counts(packed(puzzle.board).cells_of(colour)));
      ASSERT_LE(needed, std::ssize(outcome.moves));
      tight += needed == std::ssize(outcome.moves) ? 1 : 0;
    }
  }
  EXPECT_GT(tight, 100);
}

TEST(Mayan, MoreThanSevenCanVanishInOneColumn) {
  Budget budget;
  EXPECT_EQ(mayan::ColumnBound(5, budget).steps_needed(7 * mayan::one_in_column(0) +
                                                       mayan::one_in_column(1)),
            1);
}

// The twin cannot reach boards this full, which are where the sleeping swaps and the table matter.
TEST(Mayan, PruningLosesNothingOnCrowdedBoards) {
  Random random(3);
  int solvable = 0;
  for (int i = 0; i < 3000; ++i) {
    auto puzzle =
        crowded_puzzle(random, random.between(3, 6), random.between(8, 16), random.between(2, 3));
    puzzle.exact_moves = random.between(2, 4);
    const mayan::Rules rules(puzzle);
    Budget budget;
    const auto expected = best_solution(rules);
    const auto tuned = mayan::solve(rules, rules.start(), budget);
    ASSERT_EQ(tuned.verdict, expected.verdict);
    ASSERT_EQ(tuned.moves, expected.moves);
    solvable += expected.moves.empty() ? 0 : 1;
  }
  EXPECT_GT(solvable, 200);
}

TEST(Mayan, FewestMovesGoesPastTheDeepening) {
  const auto level =
      level_of(level_file("mayan", "board = '''\n2.....1\n1.....2\n3.....3\n1..3..2\n'''"));
  const Solution tuned = level->solve({});
  EXPECT_GT(tuned.score.length, 10);
  EXPECT_EQ(tuned.moves, level->solve({{}, Solver::generic, {}}).moves);
}

TEST(Mayan, TheJudgeExplains) {
  const auto on = [](std::string_view output) {
    return ruling_on("mayan", "2\n1 0\n1 0\n0\n1 0\n0\n", output);
  };
  EXPECT_EQ(on("-1\n"), "wrong: the output says -1, but \"0 0 1 / 3 0 -1\" clears the board");
  EXPECT_THAT(on("1 0 -1\n3 0 -1\n"), HasSubstr("which is smaller at move 1"));
  EXPECT_EQ(on("2 0 1\n3 0 -1\n"), "wrong: move 1 drags (2,0) right, but no block is there");
  EXPECT_THAT(on("0 0 -1\n3 0 -1\n"), HasSubstr("off the edge"));
  EXPECT_THAT(on("0 99 1\n3 0 -1\n"), HasSubstr("off the board"));
  EXPECT_THAT(on("3 0 -1\n0 0 1\n"), HasSubstr("cleared too early"));
  EXPECT_THAT(on("0 0 1\n0 0 1\n"), HasSubstr("do not clear the board"));
  EXPECT_THAT(on("0 0 2\n3 0 -1\n"), HasSubstr("direction 2"));
  EXPECT_THAT(on("0 0 1\n3 0\n"), HasSubstr("ends too early, expected move 2 of 2"));
}

TEST(Mayan, NamesMistakes) {
  EXPECT_THAT(mistake_in("1\n2 1 0\n2 1 0\n1 1 0\n0\n0\n"),
              StartsWith("2:3: the block at (0,1) is part of a ready match"));
  EXPECT_THAT(mistake_in("1\n1 2 1 2 1 2 1 2 0\n0\n0\n0\n0\n"),
              StartsWith("2:15: the column is higher"));
  EXPECT_THAT(mistake_in("1\n1 0\n0\n0\n0\n"),
              StartsWith("6:1: the input ends after 4 of its columns"));
  EXPECT_THAT(mistake_in("1\n1 0\n2\n0\n0\n0\n"), StartsWith("3:2: the line ends too early"));
  EXPECT_THAT(mistake_in("1\n16 0\n0\n0\n0\n0\n"), StartsWith("2:1: \"16\" is out of range"));
  EXPECT_THAT(mistake_in(level_file("mayan", "board = '''\n. 1\n1 .\n'''")),
              StartsWith("5:3: this is a floating block"));
  EXPECT_THAT(mistake_in(level_file("mayan", "run = 2\nboard = '1 R R'")),
              StartsWith("5:12: this block is part of a ready match"));
  EXPECT_THAT(mistake_in(level_file("mayan", "board = '123456789ABCDEFG'")),
              HasSubstr("one colour too many"));
}

TEST(Mayan, LettersAndDigitsNeverShareAColour) {
  EXPECT_EQ(as_contest(load(level_file("mayan", "moves = 1\nboard = 'R 1 G x a'"))),
            "1\n2 0\n1 0\n4 0\n3 0\n10 0\n");
}

}  // namespace
}  // namespace gridproof::test

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "gridproof/kinds/road_to_1600/construction.hpp"
#include "gridproof/kinds/road_to_1600/walk.hpp"
#include "support/levels.hpp"

namespace gridproof::test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

TEST(RoadTo1600, TheBoardIsValidForEveryContestSize) {
  Budget budget;
  for (int side = 3; side <= 500; ++side) {
    const road_to_1600::Board board = road_to_1600::construct(side);
    std::vector<std::uint8_t> seen(board.size().area());
    for (const std::uint32_t number : board.cells()) ASSERT_EQ(seen.at(number - 1)++, 0) << side;
    ASSERT_EQ(road_to_1600::walk(board, orthodox_piece("rook"), budget), 0) << side;
    ASSERT_EQ(road_to_1600::walk(board, orthodox_piece("queen"), budget), 1) << side;
  }
}

TEST(RoadTo1600, ThereIsNoBoardBelowThree) {
  for (const std::string_view side : {"1", "2"}) {
    EXPECT_EQ(answer_to("road-to-1600", side), "-1\n");
    EXPECT_THAT(ruling_on("road-to-1600", side, "-1"), StartsWith("accepted"));
  }
  EXPECT_THAT(ruling_on("road-to-1600", "2", "1 2\n3 4"), StartsWith("wrong"));
}

TEST(RoadTo1600, TheJudgeWalksAnyBoard) {
  const auto on = [](std::string_view output) { return ruling_on("road-to-1600", "3", output); };
  EXPECT_THAT(on("1 5 9\n2 3 6\n4 8 7\n"), StartsWith("accepted"));
  EXPECT_EQ(on("1 2 3\n6 5 4\n7 8 9\n"),
            "wrong: the rook pays 0 and the queen pays 0, but the rook must pay less");
  EXPECT_THAT(on("1 2 3\n6 2 4\n7 8 9\n"), HasSubstr("row 2, column 2 holds 2 again"));
  EXPECT_THAT(on("1 2 3\n6 10 4\n7 8 9\n"), HasSubstr("holds 10, but"));
  EXPECT_THAT(on("-1\n"), HasSubstr("a board exists"));
  EXPECT_THAT(on("1 5 9\n2 3 6\n4 8\n"), StartsWith("malformed"));
}

TEST(RoadTo1600, NoneIsAProofUpToThreeByThree) {
  // On so small a board a camel cannot move, and always pays the most that a piece can.
  const std::string camel = "{ name = 'camel', leaps = [1, 3] }";
  const Solution none =
      level_of(level_file("road-to-1600", "size = 3\npieces = [" + camel + ", 'king']"))->solve({});
  EXPECT_EQ(none.verdict, Verdict::unsolvable);
  EXPECT_EQ(none.effort.expanded, 362'880);
  EXPECT_EQ(level_of(level_file("road-to-1600", "size = 3\npieces = ['king', 'queen']"))
                ->solve({})
                .verdict,
            Verdict::solved);
}

TEST(RoadTo1600, ALocalSearchThatFailsProvesNothing) {
  const auto level = level_of(
      level_file("road-to-1600", "size = 4\npieces = [{ name = 'x', leaps = [9, 9] }, 'king']"));
  EXPECT_EQ(level->solve({{Seconds(0.02), {}, nullptr}, {}, {}}).verdict, Verdict::unknown);
}

TEST(RoadTo1600, PiecesThatMoveAlikeCannotBeSeparated) {
  const auto level = level_of(
      level_file("road-to-1600", "size = 50\npieces = ['rook', { name = 'x', rides = [1, 0] }]"));
  EXPECT_EQ(level->solve({}).verdict, Verdict::unsolvable);
}

TEST(RoadTo1600, NamesMistakes) {
  EXPECT_THAT(mistake_in("5001"), StartsWith("1:1: \"5001\" is out of range"));
  EXPECT_THAT(mistake_in("road-to-1600", "4\n5"), StartsWith("2:1: unexpected \"5\""));
  EXPECT_THAT(mistake_in(level_file("road-to-1600", "board = '1 1'")),
              StartsWith("4:12: this is a second 1"));
  EXPECT_THAT(mistake_in(level_file("road-to-1600", "seed = 1")), HasSubstr("no single task"));
}

}  // namespace
}  // namespace gridproof::test

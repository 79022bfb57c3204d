#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "support/levels.hpp"

namespace gridproof::test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

constexpr std::string_view kMagicSquare = "3\n2 7 6\n9 5 1\n4 3 8\n";

std::string tour_file(std::string_view board, std::string_view pieces = "'rook'") {
  return level_file("three-pieces",
                    "board = '" + std::string(board) + "'\npieces = [" + std::string(pieces) + ']');
}

TEST(ThreePieces, TheFirstChoiceIsAMoveButNoStep) {
  const Solution solution = level_of(tour_file("1 . 2"))->solve({});
  EXPECT_EQ(solution.moves, moves_of("rook 1,3"));
  EXPECT_EQ(solution.score, (Score{1, {{"swaps", 0}, {"cost", 1}}}));
}

TEST(ThreePieces, ANumberCountsOnlyWhenLandedOnInItsTurn) {
  const auto level = level_of(tour_file("1 2 3"));
  EXPECT_EQ(level->replay(moves_of("rook 1,3 1,2")).status, Status::playing);
  EXPECT_EQ(level->replay(moves_of("rook 1,3 1,2 1,3")).status, Status::won);
}

TEST(ThreePieces, WallsBlockRidesButNotLeaps) {
  EXPECT_EQ(level_of(tour_file("1 # 2"))->solve({}).verdict, Verdict::unsolvable);
  EXPECT_EQ(level_of(tour_file("1 # 2", "{ name = 'Слон', leaps = [0, 2] }"))->solve({}).moves,
            moves_of("Слон 1,3"));
}

TEST(ThreePieces, TwoWaysToOneSquareAreOneMove) {
  const auto level = level_of(tour_file("1 . 2", "{ name = 'x', leaps = [0, 1], rides = [0, 1] }"));
  Position position = level->start();
  position.play(moves_of("x"));
  EXPECT_EQ(position.legal_moves(), moves_of("1,2 1,3"));
}

TEST(ThreePieces, ExplainsIllegalMoves) {
  EXPECT_THAT(refusal_of(kMagicSquare, "1,1"), HasSubstr("before the choice of the first piece"));
  EXPECT_THAT(refusal_of(kMagicSquare, "rook knight"), HasSubstr("a swap is written =knight"));
  EXPECT_EQ(refusal_of(kMagicSquare, "rook =rook"), "2 swaps the rook for itself");
  EXPECT_EQ(refusal_of(kMagicSquare, "rook 1,1"),
            "2 takes the rook from 2,3 to 1,1, which is not how it moves");
  EXPECT_THAT(refusal_of(kMagicSquare, "rook 2,2147483647"), HasSubstr("off the board"));
  EXPECT_THAT(refusal_of(tour_file("1 # 2"), "rook 1,3"), HasSubstr("a wall is in the way"));
}

TEST(ThreePieces, TheJudgeChecksBothNumbers) {
  EXPECT_EQ(answer_to("three-pieces", kMagicSquare), "12 2\n");
  EXPECT_EQ(ruling_on("three-pieces", kMagicSquare, "13 2"),
            "wrong: the output says 13 steps, but the shortest tour takes 12");
  EXPECT_THAT(ruling_on("three-pieces", kMagicSquare, "12 3"),
              HasSubstr("the fewest in a tour of 12 steps is 2"));
  for (const std::string_view bad : {"12", "12,2", "+12 2", "12 02", "12 2 0"}) {
    EXPECT_THAT(ruling_on("three-pieces", kMagicSquare, bad), StartsWith("malformed"));
  }
}

TEST(ThreePieces, NamesMistakes) {
  EXPECT_THAT(mistake_in("3\n1 2 3\n4 2 6\n7 8 9\n"),
              StartsWith("3:3: 2 is already in row 1, column 2"));
  EXPECT_THAT(mistake_in("3\n1 2 3\n4 5\n7 8 9\n"), StartsWith("3:4: the line ends too early"));
  EXPECT_THAT(mistake_in("101\n1 2 3\n"), StartsWith("1:1: \"101\" is out of range"));
  EXPECT_THAT(mistake_in(tour_file("1 . 3")), StartsWith("4:14: there is a 3 but no 2"));
  EXPECT_THAT(mistake_in(tour_file("1.2")), HasSubstr("with spaces between"));
  EXPECT_THAT(mistake_in(tour_file("1 2", "'rook', 'Rook'")), HasSubstr("listed twice"));
  EXPECT_THAT(mistake_in(tour_file("1 2", "'horse'")), HasSubstr("expected king, queen"));
  EXPECT_THAT(mistake_in(tour_file("1 2", "{ name = 'a b', leaps = [1, 1] }")),
              HasSubstr("one word"));
  EXPECT_THAT(mistake_in(tour_file("1 2", "{ name = 'a', rides = [0, 0] }")),
              HasSubstr("goes nowhere"));
  EXPECT_THAT(mistake_in(tour_file("1 2", "{ name = 'a', leap = [0, 1] }")),
              HasSubstr("did you mean \"leaps\""));
}

}  // namespace
}  // namespace gridproof::test

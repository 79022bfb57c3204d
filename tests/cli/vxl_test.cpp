// The packs that the program writes, held against what the Flipper Zero game needs of them.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "gridproof/base/text.hpp"
#include "gridproof/kinds/vexed/rules.hpp"
#include "support/levels.hpp"
#include "support/program.hpp"
#include "twins/vexed.hpp"

namespace gridproof::test {
namespace {

using testing::HasSubstr;

void expect_playable_pack(const Result& result, int levels) {
  ASSERT_EQ(result.code, 0) << result.err;
  SCOPED_TRACE(result.out);
  EXPECT_TRUE(result.out.ends_with('\n'));
  int number = 0;
  for_each_line(result.out, [&](std::string_view line) {
    const auto fields = split(line.substr(0, line.size() - 1), ';');
    ASSERT_EQ(fields.size(), 4);
    EXPECT_EQ(parse_int(fields[0]), number++);
    const auto board = twin::NaiveVexed::from_vxl(std::string(fields[2]));
    for_each_cell({8, 10}, [&](Cell cell) {
      const bool is_border = cell.row % 7 == 0 || cell.col % 9 == 0;
      EXPECT_TRUE(!is_border || board.at(cell.row, cell.col) == '#');
    });
    EXPECT_TRUE(board.is_cleared_by(vexed::split_moves(fields[3])));
  });
  EXPECT_EQ(number, levels);
}

Result as_pack(const std::string& text) { return run({"convert", "-", "--format", "vxl"}, text); }

TEST(Vxl, AGeneratedPackHasBordersAndSolutions) {
  for (const std::string size : {"4x3", "10x8"}) {
    expect_playable_pack(run({"generate", "vexed", "--size", size, "--length", "2..5", "--count",
                              "3", "--format", "vxl"}),
                         3);
  }
  const Result refusal = run({"generate", "vexed", "--count", "101", "--format", "vxl"});
  EXPECT_EQ(refusal.code, 2);
  EXPECT_THAT(refusal.err, HasSubstr("at most 100 levels"));
}

TEST(Vxl, AConvertedLevelHasABorderAndOneSolutionThatWins) {
  for (const std::string solutions : {"", "solution = 'bA'", "solution = 'é;'",
                                      "solution = 'aA Ba aA bA'\nshorter_solution = 'aA bA'"})
    expect_playable_pack(as_pack(level_file("vexed", "board = 'a..a'\n" + solutions)), 1);
  expect_playable_pack(as_pack("7;Low;10/10/10/10/10/10/10/7a~a;\n"), 1);
}

TEST(Vxl, AStoredSolutionMovesWithItsBoard) {
  EXPECT_EQ(as_pack(level_file("vexed", "board = 'a..a'\nsolution = 'aA Ba aA bA'")).out,
            "0;;10/1a~~a5/10/10/10/10/10/10;bBCbbBcB\r\n");
}

TEST(Vxl, TheFullWidthIsKeptIfNothingCanFallAtTheLeft) {
  const std::string pack = "0;Wide;10/a~a6~/10/10/10/10/10/10;aB\r\n";
  EXPECT_EQ(as_pack(pack).out, pack);
  EXPECT_EQ(as_pack("0;Deep;10/~a7~/a9/10/10/10/10/10;Bb\r\n").code, 2);
}

TEST(Vxl, WhatTheGameCannotPlayIsRefused) {
  std::string hundred;
  for (int i = 0; i < 100; ++i) hundred += "0;A;10/1a~a6/10/10/10/10/10/10;\n";
  expect_playable_pack(as_pack(hundred), 100);
  for (const auto& [text, reason] : std::vector<std::pair<std::string, std::string>>{
           {hundred + "0;A;10/1a~a6/10/10/10/10/10/10;\n", "101 levels, only 100"},
           {level_file("vexed", "board = 'a#a'"), "no solution"},
           {level_file("vexed", R"(board = "...\n...\n...\n...\n...\n...\na.a")"), "6 high"}}) {
    const Result result = as_pack(text);
    EXPECT_EQ(result.code, 2);
    EXPECT_EQ(result.out, "");
    EXPECT_THAT(result.err, HasSubstr(reason));
  }
}

TEST(Vxl, MovesMayBeRunTogetherAsInAPack) {
  const std::string pack = "0;A;10/1a~~~a4/10/10/10/10/10/10;\n";
  for (const std::string moves : {"bBcBdB", "bBcB dB", "bB cB dB"})
    EXPECT_THAT(run({"replay", "-", "--moves", moves}, pack).out, HasSubstr("won after 3 moves"));
  EXPECT_THAT(run({"replay", "-", "--moves", "bBc"}, pack).err, HasSubstr("move 2"));
  EXPECT_THAT(run({"solve", "-", "--after", "bBcB", "--json"}, pack).out, HasSubstr("optimal"));
}

}  // namespace
}  // namespace gridproof::test

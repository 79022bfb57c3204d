#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "gridproof/model/level_selection.hpp"
#include "support/games.hpp"
#include "support/levels.hpp"

namespace gridproof::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

constexpr std::string_view kThreeFields = R"(format = 1
kind = "escape"
time_limit = 1

[[level]]
name = "First"
board = "S.G"

[[level]]
name = 1984
time_limit = "none"
board = "S.G"

[[level]]
name = "Третий"
board = "SG"
)";

std::string kind_of(std::string_view text) {
  const Pack pack = load(text);
  return pack.error ? pack.error->what() : std::string(pack.kind->name);
}

std::string why_not_contest(std::string_view text) {
  try {
    return "holds " + as_contest(load(text));
  } catch (const Unsupported& error) {
    return error.what();
  }
}

TEST(Detection, TellsTheKindsApart) {
  EXPECT_EQ(kind_of("5\n"), "road-to-1600");
  EXPECT_EQ(kind_of("1\n1\n"), "three-pieces");
  EXPECT_EQ(kind_of("1\n0\n0\n0\n0\n0\n"), "mayan");
  EXPECT_EQ(kind_of("2 1 2 3 4"), "three-pieces");
  EXPECT_EQ(kind_of("2 2 0 4\n"), "escape");
  for (const std::string name : {"5", "2 2 0 4", "format = 1", "[[level]]"}) {
    EXPECT_EQ(kind_of(name + "\n1 1 E 1 2\n0\nEND\n"), "abbott") << name;
  }
}

TEST(Detection, AGameWithCommentsOnItsHeadingsIsNoSokobanPack) {
  std::string game =
      SmallGame{.rules = "", .levels = "##### #@$.# #####", .legend = "@ = Player;$ = a"}.text();
  for (const char* heading : {"OBJECTS", "LEGEND", "LAYERS", "RULES", "CONDITIONS", "LEVELS"})
    game = replaced(game, heading, std::string(heading).append(" (a note)"));
  EXPECT_EQ(kind_of(game), "puzzlescript");
}

TEST(Detection, NamesTheCauseWhenItCannot) {
  EXPECT_THAT(kind_of(" \n"), HasSubstr("empty"));
  EXPECT_THAT(kind_of("My field\n\n2 2 0 4\n"),
              HasSubstr("\"My field\" looks like a title above escape input"));
  EXPECT_THAT(kind_of("My mazes\nA\n1 1 E 1 2\n0\nEND\n"), HasSubstr("title above abbott input"));
  EXPECT_THAT(kind_of("hello\nworld\n"), HasSubstr("--kind"));
  EXPECT_THAT(kind_of("2 2 9 4\n1 1 E 1\n"), HasSubstr("ambiguous: it could be escape or abbott"));
}

TEST(LevelFile, ALevelOverridesTheSharedOptions) {
  const Pack pack = load(kThreeFields);
  EXPECT_EQ(pack.levels.at(0)->solve({}).verdict, Verdict::unsolvable);
  EXPECT_EQ(pack.levels.at(1)->solve({}).verdict, Verdict::optimal);
}

TEST(LevelFile, LevelsAreChosenByNumberRangeOrName) {
  const Pack pack = load(kThreeFields);
  EXPECT_THAT(select_levels(pack.levels, "2"), ElementsAre(1));
  EXPECT_THAT(select_levels(pack.levels, "2..3"), ElementsAre(1, 2));
  EXPECT_THAT(select_levels(pack.levels, "1-2"), ElementsAre(0, 1));
  EXPECT_THAT(select_levels(pack.levels, "first"), ElementsAre(0));
  EXPECT_THAT(select_levels(pack.levels, "1984"), ElementsAre(1));
  EXPECT_THAT(select_levels(pack.levels, "Третий"), ElementsAre(2));
  for (const std::string_view none : {"0", "4", "3..2", "2..4", "", "Fourth"}) {
    EXPECT_THROW(select_levels(pack.levels, none), Unsupported) << none;
  }
}

TEST(LevelFile, AnUnknownKeySuggestsTheNearest) {
  const auto with = [](std::string_view from, std::string_view to) {
    return mistake_in(replaced(std::string(kThreeFields), from, to));
  };
  EXPECT_THAT(with("time_limit = 1", "timelimit = 1"),
              StartsWith(R"(3:1: unknown key "timelimit" (did you mean "time_limit"?))"));
  EXPECT_THAT(with("board = \"SG", "Borad = \"SG"),
              StartsWith(R"(16:1: unknown key "Borad" (did you mean "board"?))"));
  EXPECT_THAT(with("[[level]]", "[[levels]]"), HasSubstr(R"(did you mean "level"?)"));
  EXPECT_THAT(with("kind", "knid"),
              StartsWith(R"(2:1: unknown key "knid" (did you mean "kind"?))"));
  EXPECT_THAT(with("format", "fromat"), HasSubstr(R"(did you mean "format"?)"));
  EXPECT_THAT(with("escape", "escap"), HasSubstr(R"(did you mean "escape"?)"));
  EXPECT_THAT(with("format = 1", "format = 2"), HasSubstr("needs a newer gridproof"));
  EXPECT_THAT(with("format = 1\n", ""), HasSubstr("expected format = 1"));
  EXPECT_THAT(with("time_limit = 1", "time_limit = 1.5"), StartsWith("3:14: unexpected fraction"));
  EXPECT_THAT(with("time_limit = 1", "board = 'SG'"),
              HasSubstr("expected a line [[level]] above it"));
  EXPECT_THAT(with("\"First\"", "First"), StartsWith("6:"));
}

TEST(LevelFile, TheLevelsBeforeAMistakeAreKept) {
  const Pack pack = load(replaced(std::string(kThreeFields), "\"SG\"", "\"S\""));
  EXPECT_EQ(pack.levels.size(), 2);
  EXPECT_TRUE(pack.error);
}

TEST(LevelFile, AnyNameSurvivesBeingWritten) {
  const std::string file =
      level_file("mayan", "name = \"\\u001b]0;\\\"'''\\\\ 迷\u00a0路\\n\"\nboard = '.'");
  const std::string written = as_toml(load(file));
  EXPECT_EQ(level_of(written)->name(), "\x1b]0;\"'''\\ 迷\u00a0路\n");
  EXPECT_EQ(written.find('\x1b'), std::string::npos);
  EXPECT_EQ(level_of(level_file("mayan", "name = 'caf\xe9'\nboard = '.'"))->name(), "café");
}

// Each of these reached undefined behaviour in the TOML library, or would overflow the stack.
TEST(LevelFile, TheLibrarysWeakSpotsAreCovered) {
  EXPECT_THAT(mistake_in(level_file("mayan", "имя = 1")), HasSubstr("not valid TOML"));
  EXPECT_THAT(mistake_in(level_file("mayan", "moves = 1é")), HasSubstr("not valid TOML"));
  EXPECT_THAT(mistake_in(level_file("mayan", "[=]")), HasSubstr("not valid TOML"));
  EXPECT_EQ(level_of(level_file("mayan", "name = \"\"\"\\\nяма\"\"\"\nboard = '.'"))->name(),
            "яма");
  EXPECT_THAT(
      mistake_in(level_file("mayan", replaced(std::string(100'000, '.'), ".", "a.") + "b = 1")),
      HasSubstr("too many dots"));
  EXPECT_THAT(mistake_in(level_file("mayan", "a = " + std::string(100'000, '['))),
              HasSubstr("not valid TOML"));
}

TEST(LevelFile, AnOversizeBoardIsRefused) {
  EXPECT_THAT(mistake_in(level_file("abbott", "board = '" + std::string(2001, '.') + "'")),
              HasSubstr("1 row and 2001 columns, expected at most 2000"));
}

TEST(ContestFile, NamesWhatItCannotHold) {
  EXPECT_EQ(
      why_not_contest(level_file("abbott", "name = 'A'\nturns = 'FU'\nboard = '>G#'")),
      "the abbott contest format cannot hold walls, a turn rule for the whole maze or U-turns, "
      "as in the level \"A\"");
  EXPECT_THAT(why_not_contest(level_file("abbott", "name = 'END'\nturns = ''\nboard = '>G'")),
              HasSubstr("a name that is END"));
  EXPECT_THAT(why_not_contest(level_file("escape", "phase = 1\nboard = 'G#Sv'")),
              HasSubstr("walls, a start away from the top left, a goal away from the bottom right, "
                        "firing phases or the lack of a time limit"));
  EXPECT_THAT(why_not_contest(level_file("mayan", "run = 2\nboard = '1'")),
              HasSubstr("not 5 wide, a run length other than 3 or the goal of fewest moves"));
  EXPECT_THAT(why_not_contest(
                  level_file("three-pieces", "swap_cost = 2\npieces = ['king']\nboard = '1 # .'")),
              HasSubstr("not square, walls, squares with no number, pieces other than"));
  EXPECT_THAT(why_not_contest(level_file("road-to-1600", "board = '1'")),
              HasSubstr("a given board"));
  EXPECT_THAT(why_not_contest(level_file("road-to-1600", "size = 3\n[[level]]\nsize = 4")),
              HasSubstr("2 levels"));
}

}  // namespace
}  // namespace gridproof::test

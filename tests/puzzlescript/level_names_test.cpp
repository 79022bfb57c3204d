#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "support/game_play.hpp"

namespace gridproof::test {
namespace {

/// In `levels`, a semicolon starts a new line.
std::vector<std::string> level_names_in(const std::string& levels,
                                        const std::string& prelude = "") {
  const std::string text = SmallGame{"", "", "no t", prelude}.text() + replaced(levels, ";", "\n");
  EXPECT_EQ(remarks_in(text), "");
  std::vector<std::string> names;
  for (const Pack pack = load(text); const auto& level : pack.levels)
    names.emplace_back(level->name());
  return names;
}

TEST(LevelNames, ComeFromTheKeywordsOfTheForks) {
  EXPECT_THAT(level_names_in("p;Section Über Land (easy);p;;(Not This);p;level Two Ways;title "
                             "Ignored;p;section Last;message Hi;p"),
              testing::ElementsAre("", "Über Land", "Über Land (2)", "Two Ways", "Last"));
}

TEST(LevelNames, ComeFromTheNearestTitleAboveTheMap) {
  const std::vector<std::pair<std::string, std::string>> names{
      {"(The Well)", "The Well"},
      {"( --- The Well --- );", "The Well"},
      {"(par 58, 12 actions)", "par 58, 12 actions"},
      {"(par 1, 1 action)", "par 1, 1 action"},
      {"(Über {0} %s)", "Über {0} %s"},
      {"Message Level 3: The Well (again);", "Level 3: The Well (again)"},
      {"message 2. cold storage", "2. cold storage"},
      {"message level 3 of 10;(too easy)", "level 3 of 10"},
      {"message Level 3;(par 1111, 0 actions)", "par 1111, 0 actions"},
      {"message The Well;message It was dark down there.", "The Well"}};
  for (const auto& [above, name] : names)
    EXPECT_THAT(level_names_in(above + ";p;;p"), testing::ElementsAre(name, "")) << above;
  EXPECT_THAT(level_names_in("// The Well;p", "// Next"), testing::ElementsAre("The Well"));
}

TEST(LevelNames, AreNotNotesStoriesMapsOrSolutions) {
  for (const std::string above : {"(too easy)",
                                  "(Easy but ok)",
                                  "(10876 hard)",
                                  "message YOU MOVE ALL OF THEM",
                                  "(Needs more work here)",
                                  "(-----)",
                                  "()",
                                  "(#p.a#)",
                                  "(WWWWW)",
                                  "(RRUL)",
                                  "(Moves: rRuuRRdL)",
                                  "(Right Down Left)",
                                  "(16261)",
                                  "(message Level 1)",
                                  "(;Two Lines;)",
                                  "(The Well);(;p.a;)",
                                  "message",
                                  "message Well done!",
                                  "message The door is locked.",
                                  "message Push 2 crates onto the plates to open the gate"})
    EXPECT_THAT(level_names_in(above + ";p"), testing::ElementsAre("")) << above;
  EXPECT_THAT(level_names_in("p;(About The First);;p"), testing::ElementsAre("", ""));
}

}  // namespace
}  // namespace gridproof::test

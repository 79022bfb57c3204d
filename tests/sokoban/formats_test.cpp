#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "gridproof/app/edit.hpp"
#include "gridproof/model/stored_solution.hpp"
#include "support/levels.hpp"

namespace gridproof::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

constexpr const char* kCorridor = "######\n#@$ .#\n######\n";

/// Replaces each `%` by a board.
Pack pack_with_boards(const std::string& text) { return load(replaced(text, "%", kCorridor)); }

std::vector<std::string> titles_in(const std::string& text) {
  std::vector<std::string> titles;
  for (const auto& level : pack_with_boards(text).levels) titles.push_back(level->name());
  return titles;
}

/// "line:column: message", or "none".
std::string level_mistake(const std::string& text, std::size_t index = 0) {
  const Pack pack = load(text);
  const auto& mistake = pack.levels.at(index)->mistake();
  return mistake ? mistake->located_in("").substr(1) : "none";
}

TEST(SokobanPacks, EverySpellingOfABoardIsTheSameLevel) {
  const char* const xml =
      "<SokobanLevels><LevelCollection><Level><L> ####</L><L>##  ###</L><L>#+$*$.#</L>"
      "<L>#     #</L><L>#######</L></Level></LevelCollection></SokobanLevels>";
  const std::string plain = as_toml(load(" ####\n##  ###\n#+$*$.#\n#     #\n#######\n"));
  for (const char* text : {"-####\n##__###\n#PbBb.#\n#-----#\n#######",
                           "     ####\n    ##  ###  \n    #+$*$.#\n    #     #\n    #######",
                           "-4#|2#2-3#|#+$*$.#|#5-#|7#|", "-2(2#)\n2#2-3#|#+$*$.#\n#5-#\n2(3(#))#",
                           "\u00a0####\n##\u00a0\u00a0###\n#+$*$.#\n#     #\n#######", xml}) {
    EXPECT_EQ(as_toml(load(text)), plain) << text;
  }
}

TEST(SokobanPacks, TitlesAreFoundInEachUsualPlace) {
  EXPECT_THAT(titles_in("; Pack\n;\n; 1\n\n%\n; 2\n\n%"), ElementsAre("1", "2"));
  EXPECT_THAT(titles_in("A pack\n\n%; 1\n\n%; 2\n"), ElementsAre("1", "2"));
  EXPECT_THAT(titles_in("Title: A\n%Title: B\n%"), ElementsAre("A", "B"));
  EXPECT_THAT(titles_in("1.\n%2.\n%"), ElementsAre("1.", "2."));
  EXPECT_THAT(titles_in("%-----\n%\n5#|#@$.#|5#\n5#|#@$.#|5#"), ElementsAre("", "", "", ""));
  EXPECT_THAT(titles_in("Objects\n%Comment: short\n\nB\n%Comment-End:"),
              ElementsAre("Objects", "B"));
  EXPECT_THAT(titles_in("; 0\n%\n; 1\n%"), ElementsAre("0", "1"));
  EXPECT_THAT(titles_in("#1\n%#2\n%"), ElementsAre("#1", "#2"));
  EXPECT_THAT(titles_in("%Title: A\nAuthor: B\n\n%Author: B\n\n%Title: C"),
              ElementsAre("A", "", "C"));
  EXPECT_THAT(titles_in("Title: Pack\n\n%Title: A\n\nB\n%Title: C\n"), ElementsAre("A", "C"));
  EXPECT_THAT(titles_in("Title: A\n\n%\nTitle: B\nAuthor: C\n\n%"), ElementsAre("A", "B"));
  EXPECT_THAT(titles_in("A\nAuthor: X\n%one note\nand another\n\n%\n:: hidden\n%"),
              ElementsAre("A", "", ""));
  EXPECT_THAT(titles_in("Dull\n%\nLulu\n\n%\nRR\n\n%"), ElementsAre("Dull", "Lulu", ""));
  EXPECT_THAT(titles_in("########\n# Pack #\n########\n\nA\n%Comment:\n%Comment-End:\n\n%"),
              ElementsAre("A", ""));
}

TEST(SokobanPacks, OtherKindsAreNotTakenForSokoban) {
  const std::string banner = "#####\n#\n# by me@example.org\n#\n#####\n###\n###\n###\n";
  EXPECT_EQ(load(banner + contents_of("examples/vexed.vxl")).kind->name, "vexed");
  EXPECT_EQ(load(replaced(contents_of("examples/vault.txt"), "OBJECTS", "")).kind->name,
            "puzzlescript");
}

TEST(SokobanPacks, SolutionsAreReadAndCheckedButSavedGamesAreNot) {
  const auto results_of = [](const std::string& text) {
    std::string results;
    for (const StoredSolution& stored :
         check_stored_solutions(*pack_with_boards(text).levels.at(0)))
      results += std::to_string(stored.length) + (stored.wins() ? ' ' : '!');
    return results;
  };
  EXPECT_EQ(results_of("%rr"), "2 ");
  EXPECT_EQ(results_of("%\nSolution (2 pushes):\nR 2(l\nr) R\n\nSolution: 2R\n"), "2 6 ");
  EXPECT_EQ(results_of("%Solution\nRl\n"), "2!");
  EXPECT_EQ(results_of("%Snapshot 1\nRlrlrlrlrl\n\nR*lrlrlrlrl\n\n[]Lrlrlrlrl\n"), "");
  EXPECT_THAT(pack_with_boards("%Solution\n9999(9999r)\n").remarks.at(0).what(),
              HasSubstr("at most 1,000,000 moves"));
}

TEST(SokobanPacks, DecorationAndBoxesThatNeverMoveAreAllowed) {
  for (const char* text :
       {"$ . *\n######  $\n#@$ .#.\n######\n-\n ##\n", "########\n#@$ .#$#\n########",
        "######\n#@$ .#\n#*####\n###", "  #**\n###**#\n#@$ .#\n######\n"}) {
    ASSERT_EQ(level_mistake(text), "none") << text;
    EXPECT_EQ(level_of(text)->solve({}).score.length, 2) << text;
    EXPECT_EQ(as_toml(load(as_contest(load(as_toml(load(text)))))), as_toml(load(text)));
  }
  EXPECT_EQ(level_of("######\n#@ .$#\n######")->solve({}).verdict, Verdict::unsolvable);
  EXPECT_EQ(level_of("####\n#@*#\n####")->solve({}).verdict, Verdict::optimal);
}

TEST(SokobanPacks, ABadLevelHasItsPlaceAndCauseAndThePackGoesOn) {
  for (const auto& [board, mistake] : std::vector<std::pair<std::string, std::string>>{
           {"#####\n# $.#\n#####", "5:1: this board has no player"},
           {"######\n#@$.@#\n######", "6:5: this is a second player"},
           {"######\n#@$$.#\n######", "5:1: this board has 2 boxes and 1 goal"},
           {"### #\n#@$.#\n#####", "5:4: the player can leave"},
           {"#######\n#@$.\n#######", "6:7: the player can leave"},
           {"#####\n#@$o#\n#####", "6:4: unexpected \"o\""},
           {"#####\n#@$.# <- here\n#####", "6:7: unexpected \"<\""},
           {"########\n#@$ . $$\n#     $$\n########", "5:1: this board has 3 boxes and 1 goal"},
           {"#####\n#@$.#\n# x #\n#####", "7:3: unexpected \"x\""},
           {"#####\n#@$.#\n#\t#\n#####", "7:2: unexpected"},
           {"5#|#@$.#|5(#", "5:12: a group is left open"},
           {"129#|#@$.125-#|129#", "5:14: this is too long, expected at most 128"},
           {"5#|#@$.#|127(5#|)", "5:1: one row too many"},
           {"5#|#@$.#|99999999999999999999(99999#)", "5:36: this is too long"}}) {
    const std::string text = kCorridor + ('\n' + board) + "\n\n" + kCorridor;
    EXPECT_THAT(level_mistake(text, 1), StartsWith(mistake));
    EXPECT_THROW(load(text).levels.at(1)->solve({}), Unsupported);
    EXPECT_EQ(load(text).levels.at(2)->solve({}).verdict, Verdict::optimal);
  }
}

TEST(SokobanPacks, XmlKeepsItsCreditsAndPlacesItsMistakes) {
  const std::string text = R"(<?xml version="1.0"?>
<SokobanLevels><Title>Tom &amp; co</Title>
<LevelCollection Copyright="All">
<Level Id="A" Copyright="One"><L>#####</L><L>#@$.#</L><L>#####</L></Level>
<Level Id="B"><L>#####</L>
  <L>#@@ #</L><L>#####</L></Level>
</LevelCollection></SokobanLevels>)";
  EXPECT_THAT(as_contest(load(text)),
              testing::AllOf(HasSubstr("Title: A\nAuthor: One\nComment:\nCollection: Tom & co\n"),
                             HasSubstr("Title: B\nAuthor: All\n")));
  EXPECT_THAT(level_mistake(text, 1), StartsWith("6:8: this is a second player"));
  EXPECT_THAT(mistake_in(replaced(text, "</LevelCollection>", "")),
              testing::ContainsRegex("^7:.*well-formed XML"));
}

TEST(SokobanPacks, NotesAndCreditsSurviveALevelFile) {
  const Pack pack = pack_with_boards(
      "Author: All\nA preface\n\nFirst\n%a note\nand more\n\nSolution\nRR\n\n%Title: B\nAuthor: "
      "One\n");
  const std::string toml = as_toml(pack);
  EXPECT_THAT(toml, HasSubstr("author = \"All\"\nnotes = [\n  \"A preface\",\n  \"a note\",\n  "
                              "\"and more\",\n]\nsolution = \"RR\"\n"));
  EXPECT_THAT(toml, HasSubstr("author = \"One\""));
  EXPECT_EQ(as_toml(load(as_contest(load(toml)))), toml);
}

TEST(SokobanPacks, AnAuthorAboveABoardIsThatBoardsOrElseThePacks) {
  EXPECT_THAT(as_toml(pack_with_boards("A\nAuthor: One\n\n%\nB\nAuthor: Two\n\n%")),
              testing::ContainsRegex("\"A\".*\"One\".*\"B\".*\"Two\""));
  EXPECT_THAT(as_toml(pack_with_boards("Pack\nAuthor: All\n\n%\n%")),
              testing::ContainsRegex("\"All\".*\"All\""));
}

TEST(SokobanPacks, AddingSolutionsKeepsTheTitles) {
  for (const char* layout : {"%; 1\n\n%; 2\n", "A\n%Rudd\n%", "%\nA\n\n%Title: B"}) {
    const std::string text = replaced(layout, "%", kCorridor);
    const Pack pack = load(text);
    const std::string revised = pack.kind->pack_format->with_better_solutions(
        text, pack.levels, {{0, {"R", "R"}}, {1, {"R", "R"}}});
    EXPECT_EQ(titles_in(revised), titles_in(text)) << revised;
    for (const auto& level : load(revised).levels)
      EXPECT_EQ(check_stored_solutions(*level).size(), 1) << revised;
  }
}

TEST(SokobanPacks, PaintingChangesOnlyTheBoardAndMayPassThroughAnInvalidOne) {
  std::string text = replaced("; A\n%note\nmore\n\n; B\n%", "%", kCorridor);
  const std::string before = text;
  text = app::repainted(text, load(text), 0, {"box", {1, 3}}).text;
  EXPECT_THAT(level_mistake(text), HasSubstr("2 boxes and 1 goal"));
  text = app::repainted(text, load(text), 0, {"box", {1, 2}}).text;
  EXPECT_EQ(text, "; A\n######\n#@ $.#" + before.substr(17));
}

TEST(SokobanMoves, TheDirectionDecidesAndARefusalSaysWhy) {
  const Replay replay = level_of(kCorridor)->replay(moves_of("r L R r"));
  EXPECT_EQ(replay.status, Status::won);
  EXPECT_EQ(replay.score.pushes, 2);
  EXPECT_EQ(refusal_of(kCorridor, "u"), "1 walks into the wall in row 1, column 2");
  EXPECT_EQ(refusal_of("#######\n#@$$..#\n#######", "r"),
            "1 pushes the box in row 2, column 3 into another box");
  EXPECT_EQ(refusal_of("#####\n#.@$#\n#####", "r"),
            "1 pushes the box in row 2, column 4 into a wall");
}

}  // namespace
}  // namespace gridproof::test

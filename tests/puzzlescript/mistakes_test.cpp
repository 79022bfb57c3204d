// Games with mistakes. Every board that is expected here is the official engine's.
#include <fmt/format.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "gridproof/kinds/puzzlescript/compile/compile.hpp"
#include "support/game_play.hpp"

namespace gridproof::test {
namespace {

using testing::ContainsRegex;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

/// As in `SmallGame`, a semicolon starts a new line.
std::string edited(const SmallGame& game, const std::string& from, const std::string& to) {
  return replaced(game.text(), replaced(from, ";", "\n"), replaced(to, ";", "\n"));
}

puzzlescript::Game game_in(const std::string& text) {
  puzzlescript::Remarks remarks;
  auto game = puzzlescript::compile(text, remarks);
  if (!game) throw std::runtime_error(remarks_in(text));
  return std::move(*game);
}

const SmallGame kSoundGame{"[ > Player | a ] -> [ > Player | > a ]", "pat", "all t on a"};
constexpr int kFirstRuleLine = 32;

TEST(Mistakes, InBracketsAndArrows) {
  // A [ that is never closed swallows the arrow.
  EXPECT_EQ(board_after({"[ a ] [ -> [ b ]", "pa"}, "A"), "pa");
  // A ] too many.
  EXPECT_EQ(board_after({"[ a ] ] -> [ b ]", "pa"}, "A"), "pa");
  // A second arrow.
  EXPECT_EQ(board_after({"[ a ] -> -> [ b ]", "pa"}, "A"), "pa");
  // Commands need no arrow.
  EXPECT_EQ(board_after({"[ > Player ] cancel", "p."}, "R"), "p.");
  // A second [ forgets its cell.
  EXPECT_EQ(board_after({"[ t [ a ] -> [ b ]", "pa"}, "A"), "pb");
  // A line that starts with ).
  EXPECT_EQ(board_after({") [ a ] -> [ b ]", "pa"}, "A"), "pa");
}

TEST(Mistakes, InWords) {
  // The second movement is ignored.
  EXPECT_EQ(board_after({"[ a ] -> [ right left a ]", "p.a."}, "A"), "p..a");
  // A late rule ignores movements.
  EXPECT_EQ(board_after({"late [ > a ] -> [ b ]", "pa"}, "A"), "pb");
  // No before an aggregate excludes each part.
  EXPECT_EQ(board_after({"right [ Player | no x ] -> [ Player | t no x ]", "p. pc"}, "A"), "pt pc");
  // The right of an ellipsis is ignored.
  EXPECT_EQ(board_after({"right [ Player | ... | a ] -> [ Player | t | b ]", "p.a"}, "A"), "p.b");
  // An ellipsis on the right alone empties its cell.
  EXPECT_EQ(board_after({"right [ Player | a | t ] -> [ Player | ... | t ]", "pat"}, "A"), "p.t");
  // A name that is also a command is a name.
  EXPECT_EQ(board_after({"[ > Player ] -> [ > Player ] cancel", "p.", "", "", "cancel = a"}, "R"),
            ".p");
}

TEST(Mistakes, InComments) {
  // A rule can follow a comment.
  EXPECT_EQ(board_after({"(why) [ a ] -> [ b ]", "pa"}, "A"), "pb");
  // A comment spoils a loop mark.
  EXPECT_EQ(board_after(
                {"startloop (x);right [ b | t ] -> [ b | a ];right [ a | t ] -> [ a | b ];endloop",
                 "atttt"},
                "A"),
            "abttt");
}

TEST(Mistakes, InGroupsAndLoops) {
  // A loop with no end does not loop.
  EXPECT_EQ(
      board_after({"startloop;right [ b | t ] -> [ b | a ];right [ a | t ] -> [ a | b ]", "atttt"},
                  "A"),
      "abttt");
  // Any two marks make a loop.
  EXPECT_EQ(
      board_after(
          {"endloop;right [ b | t ] -> [ b | a ];right [ a | t ] -> [ a | b ];endloop", "atttt"},
          "A"),
      "ababa");
  // A group is not random without its first rule.
  EXPECT_EQ(board_after({"random [ a b ] -> [ ];+ [ t ] -> [ c ]", "ttt"}, "A"), "ccc");
  // A rule that is left out still opens a group.
  EXPECT_EQ(
      board_after(
          {"right [ b | t ] -> [ b | a ];[ ... | a ] -> [ ... | a ];+ right [ a | t ] -> [ a | b ]",
           "atttt"},
          "A"),
      "abttt");
}

TEST(Mistakes, InLegend) {
  // Rules take the last of two definitions, and maps the first.
  EXPECT_EQ(board_after({"[ k ] -> [ t ]", "kb", "", "", "k = a;k = b"}, "A"), "at");
  // A property that has an object's name matches nothing.
  EXPECT_EQ(board_after({"[ t ] -> [ c ]", "pta", "", "", "t = a or b"}, "A"), "pta");
  // Keys move the players of both definitions.
  EXPECT_EQ(board_after({"", "p.a.", "", "", "Player = a or b"}, "R"), ".p.a");
  // A dangling word loses the line.
  EXPECT_EQ(board_after({"[ k t ] -> [ c ]", "pt", "", "", "k = a or"}, "A"), "pc");
  // A name that is used above its definition counts only where a rule is expanded.
  EXPECT_EQ(board_after({"[ k ] -> [ t ];[ j ] -> [ j t ]", "pabc", "", "",
                         "k = a or later;j = d or later;later = b"},
                        "A"),
            "ptbc");
  // An undefined choice matches anywhere.
  EXPECT_EQ(board_after(
                {"right [ Player | k ] -> [ Player | k t ]", "p.", "", "", "k = a or ghost"}, "A"),
            "pt");
  // A choice among aggregates is empty, and a rule that has to expand it gives no rule at all.
  EXPECT_EQ(
      board_after({"[ k | ] -> [ | k ];[ b ] -> [ t ]", "pxb", "", "", "y = b and d;k = x or y"},
                  "A"),
      board_after({"[ b ] -> [ t ]", "pxb"}, "A"));
  // Punctuation ends a line.
  EXPECT_EQ(board_after({"", "pk", "", "", "k = a, b"}, ""), "pa");
  // A map keeps the first of two on a layer.
  EXPECT_EQ(board_after({"", "pk", "", "", "k = a and b"}, ""), "pa");
}

TEST(Mistakes, InObjectsAndLayers) {
  // Maps leave out an object with no layer.
  EXPECT_EQ(board_in(edited({"", "pt"}, "Background;t;", "Background;"), ""), "p.");
  // Rules take it for the background.
  EXPECT_EQ(board_in(edited({"right [ Player | t ] -> [ Player | t c ]", "p."}, "Background;t;",
                            "Background;"),
                     "A"),
            "pc");
  // A sixth pixel in the last row is a name.
  EXPECT_EQ(
      board_in(edited({"", "p0"}, "t;orange;", "t;orange;00000;00000;00000;00000;000000;;"), ""),
      "pt");
  // A game needs no background.
  EXPECT_EQ(board_in(edited({"", "p."}, "Background", "Floor"), "R"), ".p");
}

TEST(Mistakes, InMaps) {
  // A level is empty after an unknown symbol.
  EXPECT_EQ(board_after({"", "pab t?a"}, ""), "pa. t..");
  // A row ends at a comment.
  EXPECT_EQ(board_after({"", "pa(gone)b"}, ""), "pa");
}

TEST(Mistakes, InPrelude) {
  // Punctuation after a flag.
  EXPECT_EQ(board_after({"[ a ] -> [ b ]", "pa", "", "noaction,"}, "A"), "pa");
  // A value after a flag.
  EXPECT_EQ(board_after({"[ a ] -> [ b ]", "pa", "", "run_rules_on_level_start=no"}, ""), "pb");
}

TEST(Mistakes, InOrder) {
  // An object is numbered by its last mention on a layer.
  EXPECT_EQ(board_in(edited({"[ t ] -> [ random ab ]", "tttttt"}, "Wall, ab", "Wall, ab, a"), "A"),
            "abbbab");
  // A choice is ordered by its last mentions.
  EXPECT_EQ(board_after({"right [ action Player | k | ] -> [ Player | | k ]", "px.", "", "",
                         "k = a or c or a"},
                        "A"),
            "pac");
  // Every second repeated absence still removes.
  EXPECT_EQ(
      board_after(
          {"[ action Player ] [ Player no c no t ] -> [ Player t ] [ Player no c no t ]", "p."},
          "AR"),
      ".p");
}

TEST(Mistakes, ASemicolonAfterAFlagIsOnlyAWarning) {
  const std::string text = "noaction;\n" + SmallGame{"[ a ] -> [ b ]", "pa", "no t"}.text();
  EXPECT_EQ(board_in(text, "A"), "pa");
  EXPECT_THAT(remarks_in(text), HasSubstr(":1:9: warning: \"noaction\" takes no value"));
}

TEST(Mistakes, TicksNeedAnIntervalAboveZero) {
  EXPECT_TRUE(game_in(SmallGame{"", "p", "", "realtime_interval .5 (s)"}.text()).is_realtime);
  for (const std::string interval : {"0", "0.5s", "fast"})
    EXPECT_FALSE(
        game_in(SmallGame{"", "p", "", "realtime_interval " + interval}.text()).is_realtime);
}

TEST(Mistakes, AConditionOnAnUnknownNameIsLeftOut) {
  const auto wins = [](const std::string& conditions) {
    return level_of(SmallGame{"", "pt", conditions}.text())->replay(moves_of("R")).status ==
           Status::won;
  };
  EXPECT_TRUE(wins("some Player on t;some ghost"));
  EXPECT_FALSE(wins("no ghost"));
  EXPECT_TRUE(wins("one Player at t"));  // only the positions of the words count
  EXPECT_FALSE(wins("some Player in a"));
}

TEST(Mistakes, ASpaceAfterACommentPartsTwoLevels) {
  EXPECT_EQ(game_in(edited({"", "p. a."}, "p.;", "p.;(x);")).levels.size(), 1);
  EXPECT_EQ(game_in(edited({"", "p. a."}, "p.;", "p.;(x) ;")).levels.size(), 2);
}

TEST(Mistakes, TwoObjectsCanBePutOnOneLayerAndMoveTogether) {
  const auto level = level_of(
      SmallGame{"[ action Player ] -> [ Player a ];late [ Player c ] -> [ Player c ]", "p.c"}
          .text());
  const auto cell_after = [&](const char* keys, int col) {
    return level->replay(moves_of(keys))
        .cells.value_or(Grid<std::vector<std::string>>({1, 3}))[{0, col}];
  };
  EXPECT_THAT(cell_after("A R", 0), ElementsAre("background"));
  EXPECT_THAT(cell_after("A R", 1), ElementsAre("a", "background", "player"));
  // Writing the player anew clears the rest of its layer.
  EXPECT_THAT(cell_after("A R R", 2), ElementsAre("background", "c", "player"));
}

TEST(Mistakes, ALevelWithAnUnknownSymbolGetsNoBackground) {
  const auto level = level_of(SmallGame{"", "p?a"}.text());
  const auto cells = level->replay({}).cells.value_or(Grid<std::vector<std::string>>({1, 3}));
  EXPECT_THAT(cells.row(0), ElementsAre(ElementsAre("player"), IsEmpty(), IsEmpty()));
  EXPECT_FALSE(level->draw({}, {}).frames().empty());
}

TEST(Mistakes, WhatTheOfficialEngineCannotPlayIsRefused) {
  EXPECT_THAT(remarks_on({"[ a | b ] -> [ a ]", "p"}),
              ContainsRegex("^fatal:32:1: .*1 cell, expected 2"));
  EXPECT_THAT(remarks_on({"[ a ] -> [ moving a ]", "p"}),
              ContainsRegex("^fatal:32:1: .*cannot be inferred"));
  EXPECT_THAT(remarks_on({"[ a | ... | a | ... | a | ... | a ] -> win", "p"}),
              ContainsRegex("^fatal:32:1: .*ellipses"));
  // It reports each unknown name twice, and gives up at the sixth error.
  const std::string two = "[ q1 t ] -> [ a ];[ q2 t ] -> [ a ];";
  EXPECT_EQ(board_after({two, "pt", "", "colour"}, "A"), "pa");
  EXPECT_THAT(remarks_on({two + "[ q3 t ] -> [ a ]", "pt"}),
              ContainsRegex("^fatal:32:3: .*at most 5 errors.*\"q1\" is not defined"));
}

TEST(Mistakes, SeveralAreNamedAtATime) {
  const std::string remarks =
      remarks_on({"[ a ] [ b ];[ crate ] -> [ ];[ a ] -> [ ab ];[ a b ] -> [ ]", "pa.?", "most a",
                  "colour red"});
  for (const char* expected :
       {":1:1: warning: \"colour\" is no option", "needs an arrow",
        ":3: warning: \"crate\" is not defined", "\"ab\" on the right cannot be inferred",
        "can never match", "a win condition should", "\"?\" is not in the legend"}) {
    EXPECT_THAT(remarks, HasSubstr(expected));
  }
}

TEST(Mistakes, ASoundGameGetsNoWarning) {
  EXPECT_EQ(remarks_on(kSoundGame), "");
  EXPECT_EQ(remarks_in("title Hello :)" +
                       edited(kSoundGame, "WINCONDITIONS", "===(a);WINCONDITIONS(b);===")),
            "");
  EXPECT_EQ(
      remarks_on({"[ a no c ] -> [ a random cd ](why);[ c ] -> win;[ d ] -> message (hi", "p"}),
      "");
}

TEST(Mistakes, TheRulesThatTheyLeaveOutAreListed) {
  EXPECT_THAT(game_in(kSoundGame.text()).dropped_rules, IsEmpty());
  const SmallGame game{
      "[ a ] -> [ ab ];[ a ] -> [ b ];[ crate t ] -> [ ];[ a ] [ -> [ ];[ a no a ] -> [ ]", "p"};
  EXPECT_THAT(
      game_in(game.text()).dropped_rules,
      ElementsAre(kFirstRuleLine, kFirstRuleLine + 2, kFirstRuleLine + 3, kFirstRuleLine + 4));
}

TEST(Mistakes, AMistypedHeadingIsNamed) {
  const std::vector<std::pair<std::string, std::string>> typos{
      {"OBJECTS", "OBJECT"},
      {"LEGEND", "Legned"},
      {"SOUNDS", "SOUND"},
      {"COLLISIONLAYERS", "COLLISION LAYERS"},
      {"COLLISIONLAYERS", "Layers"},
      {"RULES", "RULSE"},
      {"RULES", "== RULES =="},
      {"WINCONDITIONS", "WINCONDITION"},
      {"LEVELS", "LEVEL"}};
  for (const auto& [heading, typo] : typos) {
    EXPECT_THAT(
        remarks_in(edited(kSoundGame, heading, typo)),
        ContainsRegex(fmt::format(
            "^fatal[0-9:]* \"{}\" looks like a mistyped heading, expected {}\n", typo, heading)));
  }
  EXPECT_THAT(remarks_in(edited(kSoundGame, "WINCONDITIONS", "=====;GOALS;=====")),
              ContainsRegex("^fatal.*\"GOALS\""));
}

TEST(Mistakes, AGameThatLosesNothingToItsHeadingsIsPlayed) {
  const std::string empty_section =
      edited({"[ > Player ] -> win", "p."}, "WINCONDITIONS", "WINCONDITION");
  EXPECT_EQ(board_in(empty_section, "R"), ".p");
  EXPECT_THAT(remarks_in(empty_section),
              HasSubstr("warning: \"WINCONDITION\" looks like a mistyped"));
  const std::string no_rules =
      edited({"", "p.", "no t", "", "rule = t"}, ";t;Player, Wall, ab;c, d;RULES",
             ";rule;Player, Wall, ab;c, d");
  EXPECT_EQ(board_in(no_rules, "R"), ".p");
  EXPECT_THAT(remarks_in(no_rules), Not(HasSubstr("mistyped")));
}

TEST(Mistakes, AGameWithNoWayToWinIsToldSo) {
  const auto is_told = HasSubstr("warning: the game has no win condition and no win command");
  EXPECT_THAT(remarks_on({"", "p"}), is_told);
  EXPECT_THAT(remarks_on({"[ a b ] -> win", "p", "no ghost"}), is_told);
  EXPECT_EQ(remarks_on({"[ a ] -> win", "p"}), "");
}

TEST(Mistakes, AMessageSwallowsAWinCommand) {
  for (const char* rules : {"late [ Player t ] -> win message Bravo",
                            "[ Player t ] -> win;[ Player t ] -> message Bravo"}) {
    EXPECT_THAT(remarks_on({rules, "pt"}), ContainsRegex("^:32:1: warning: .*swallows this win"));
    EXPECT_THAT(game_in(SmallGame{rules, "pt"}.text()).swallowed_wins, ElementsAre(kFirstRuleLine));
  }
  // The win conditions are tested again when the message is closed.
  EXPECT_EQ(remarks_on({"[ Player t ] -> message You win", "pt", "some Player on t"}), "");
}

TEST(Mistakes, ALegendThatDoublesWithEachLineIsRefused) {
  std::string legend = "n0 = a and c";
  for (int i = 1; i < 60; ++i) legend += fmt::format(";n{0} = n{1} and n{1}", i, i - 1);
  EXPECT_THAT(remarks_on({"", "p", "", "", legend}), ContainsRegex("^fatal.*at most 4000000"));
}

}  // namespace
}  // namespace gridproof::test

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <map>

#include "support/game_play.hpp"

namespace gridproof::test {
namespace {

std::string after(const SmallGame& game, std::string_view keys, const ReplayOptions& options = {}) {
  return board_after(game, keys, options);
}

const std::string kPush = "[ > Player | ab ] -> [ > Player | > ab ];";

TEST(Language, MovesAreBlockedByTheirLayerAndTheEdge) {
  EXPECT_EQ(after({"", "pc.a"}, "left right right right"), ".cpa");
  EXPECT_EQ(after({kPush, "pa.b."}, "RRR"), ".pab.");
  EXPECT_EQ(after({kPush + "[ > ab | ab ] -> [ > ab | > ab ]", "pabb."}, "r"), ".pabb");
}

TEST(Language, TheFirstCellByColumnsWinsAContestedPlace) {
  EXPECT_EQ(after({"[ a ] -> [ right a ];[ b ] -> [ left b ]", "a.b"}, "tick"), ".ab");
  EXPECT_EQ(after({"[ a ] -> [ down a ];[ b ] -> [ right b ]", ".a b."}, "tick"), ".a .b");
}

TEST(Language, RelativeDirectionsTurnWithTheRule) {
  EXPECT_EQ(after({"[ > Player | a ] -> [ Player | ^ a ]", ".. pa .."}, "R"), ".a p. ..");
  EXPECT_EQ(after({"[ > Player | a ] -> [ Player | v a ]", ".p. .a."}, "D"), ".p. a..");
  EXPECT_EQ(after({"[ < Player | a ] -> [ < Player | < a ]", "ap."}, "R"), ".ap");
  EXPECT_EQ(
      after({"[ perpendicular Player | a ] -> [ perpendicular Player | perpendicular a ]", "pa .."},
            "D"),
      ".. pa");
  EXPECT_EQ(after({"horizontal [ a | b ] -> [ | ]", "ab. ..a ..b"}, "A"), "... ..a ..b");
}

TEST(Language, TheRightSideInfersPropertiesAndMotions) {
  EXPECT_EQ(after({"right [ Player | ab | no ab no Wall ] -> [ Player | | ab ]", "pb. pa."}, "A"),
            "p.b p.a");
  EXPECT_EQ(after({"[ moving Player ] [ a ] -> [ moving Player ] [ moving a ]", "p.a."}, "R"),
            ".p.a");
  EXPECT_EQ(
      after({"right [ action Player | ab | ba ] -> [ Player | ba | ab ]", "pab", "", "", "ba = ab"},
            "A"),
      "pba");
  EXPECT_EQ(after({"[ x ] -> [ t ]", "xac"}, "A"), "tac");
}

TEST(Language, WritingClearsALayerAndNewObjectsStandStill) {
  EXPECT_EQ(after({"right [ t | ] -> [ t | b ]", "tp."}, "R"), "tb.");
  EXPECT_EQ(after({"[ > Player ] -> [ Player ]", "p."}, "R"), "p.");
  EXPECT_EQ(after({"[ Player ] -> [ a ]", "p."}, "R"), ".a");
  EXPECT_EQ(after({"[ stationary Player ] -> [ Player c ]", "p.."}, "R tick R"), ".cp");
}

TEST(Language, EllipsesGoFromShortToLong) {
  EXPECT_EQ(after({"[ action Player | ... | a ] -> [ Player | ... | b ]", "a.a.p"}, "A"), "a.b.p");
  EXPECT_EQ(after({"right [ action Player | ... | a | ... | b ] -> [ Player | ... | | ... | ]",
                   "pb.ab.b"},
                  "A"),
            "pb....b");
}

TEST(Language, GroupsAndLoopsRunUntilNothingChanges) {
  const std::string first = "right [ b | t ] -> [ b | a ];";
  const std::string second = "right [ a | t ] -> [ a | b ];";
  EXPECT_EQ(after({first + second, "atttt"}, "A"), "abttt");
  EXPECT_EQ(after({first + "+ " + second, "atttt"}, "A"), "ababa");
  EXPECT_EQ(after({"startloop;" + first + second + "endloop", "atttt"}, "A"), "ababa");
}

TEST(Language, LateRulesSeeWhereThingsEndUp) {
  EXPECT_EQ(after({"late [ Player c ] -> [ Player ]", "pc."}, "R R"), "..p");
  EXPECT_EQ(after({"late [ Player c ] -> cancel", "pc."}, "R R"), "pc.");
}

TEST(Language, ARigidGroupMovesWholeOrNotAtAll) {
  const std::string rules =
      "@ [ > Player | a ] -> [ > Player | > a ];+ @ [ moving a | a ] -> [ moving a | moving a ]";
  EXPECT_EQ(after({replaced(rules, "@", ""), "pa. .a#"}, "R"), ".pa .a#");
  EXPECT_EQ(after({replaced(rules, "@", "rigid"), "pa. .a#"}, "R"), "pa. .a#");
  EXPECT_EQ(after({replaced(rules, "@", "rigid"), "pa. .a."}, "R"), ".pa ..a");
}

TEST(Language, AgainRepeatsWhileSomethingChanges) {
  EXPECT_EQ(after({"[ a ] -> [ right a ] again", "a...#p"}, "A"), "...a#p");
  EXPECT_THAT(
      refusal_of(SmallGame{"[ b ] -> [ t ];[ a ] -> [ b ] again;[ t ] -> [ a ] again", "pa"}.text(),
                 "A"),
      testing::HasSubstr("again chain that does not end"));
}

TEST(Language, UndoRestartAndCheckpoints) {
  const SmallGame game{"late [ Player c ] -> [ Player ] checkpoint;late [ Player d ] -> restart",
                       "p.c.d"};
  EXPECT_EQ(after(game, "R U U undo"), "p.c.d");
  EXPECT_EQ(after(game, "R restart"), "p.c.d");
  EXPECT_EQ(after(game, "R R R restart"), "..p.d");
  EXPECT_EQ(after(game, "R R R restart undo"), "...pd");
  EXPECT_EQ(after(game, "R R R R"), "..p.d");
  EXPECT_EQ(after({"[ Player ] -> restart;[ Player ] -> cancel", "p."}, "R"), "p.");
}

TEST(Language, ThePreludeChangesPlay) {
  const std::string rule = "[ a ] -> [ b ]";
  EXPECT_EQ(after({rule, "pa", "", "run_rules_on_level_start"}, ""), "pb");
  EXPECT_EQ(after({rule, "pa", "", "require_player_movement"}, "R"), "pa");
  EXPECT_EQ(after({rule, "pa", "", "noaction"}, "A"), "pa");
  EXPECT_EQ(after({"", "p.", "", "noundo;norestart"}, "R undo restart"), ".p");
}

TEST(Language, EverySortOfWin) {
  const auto wins = [](const std::string& condition, const std::string& rules = "") {
    return level_of(SmallGame{kPush + rules, "pat.t", condition}.text())
               ->replay(moves_of("R"))
               .status == Status::won;
  };
  for (const char* met :
       {"some a on t", "any a", "no b", "all a on t", "no Player on t", "all b on t"})
    EXPECT_TRUE(wins(met)) << met;
  for (const char* unmet : {"", "all t on a", "some x", "no ac", "some a;some b"})
    EXPECT_FALSE(wins(unmet)) << unmet;
  EXPECT_TRUE(wins("", "[ > a ] -> win message Well done (really"));
}

TEST(Language, PlayGoesOnToTheNextLevelOnlyIfAsked) {
  const SmallGame game{"", "pt  p.t.  message hi ..p", "some Player on t"};
  EXPECT_EQ(after(game, "R R"), ".p");
  EXPECT_EQ(after(game, "R R", {.continues = true}), ".pt.");
  EXPECT_EQ(after(game, "R R R R", {.continues = true}), "..p.");
}

TEST(Language, ASeedFixesEveryDraw) {
  for (const char* rule :
       {"random [ t ] -> [ a ]", "[ t ] -> [ random ab ]", "[ t ] -> [ randomdir a ]"}) {
    std::map<std::string, int> boards;
    for (int seed = 0; seed < 20; ++seed)
      ++boards[after({rule, ".t.t."}, "A", {std::to_string(seed / 2)})];
    EXPECT_GT(boards.size(), 1) << rule;
    for (const auto& [board, count] : boards) EXPECT_EQ(count % 2, 0) << rule;
  }
}

TEST(Language, NamesIgnoreCaseInAnyScriptAndCommentsNest) {
  EXPECT_EQ(after({"(a (nested;comment) here);[ ЯЩИК ] -> [ b ] (and one more)", "pÄ. a", "", "",
                   "ящик = a;ä = a"},
                  "A"),
            "pb. bbb");
}

TEST(Language, ALargeLevelPlays) {
  const std::string rows = replaced(std::string(199, '!'), "!", ' ' + std::string(300, '.'));
  const auto level =
      level_of(SmallGame{kPush, "p.a.t" + std::string(295, '.') + rows, "all t on a"}.text());
  EXPECT_EQ(level->solve({}).moves, moves_of("R R R"));
}

TEST(Language, ExpansionHasALimit) {
  const auto with_cells = [](int count) {
    const std::string cells = replaced(std::string(count, '!'), "!", "ac | ");
    return remarks_on({"right [ " + cells + " ] -> [ " + cells + " t ]", "p", "no a"});
  };
  EXPECT_EQ(with_cells(14), "");
  EXPECT_THAT(with_cells(70), testing::HasSubstr("expected at most 100000"));
}

}  // namespace
}  // namespace gridproof::test

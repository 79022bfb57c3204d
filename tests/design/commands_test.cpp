// The commands that help to design a level, through the real program.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <csignal>

#include "support/games.hpp"
#include "support/json_lines.hpp"

namespace gridproof::test {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

const std::string kVaultsPush = "[ > Player | Crate ] -> [ > Player | > Crate ]";

TEST(VaryCommand, JsonHasBothFiguresAndAFileForEachLevel) {
  const Result result =
      run({"vary", "examples/vault.txt", "--states", "50000", "--count", "2", "--json"});
  EXPECT_EQ(result.code, 0);
  const std::vector<json> levels = objects_in(result);
  ASSERT_EQ(levels.size(), 2);
  for (const json& level : levels) {
    const json solved =
        objects_in(run({"solve", "-", "--json"}, level["text"].get<std::string>())).at(0);
    EXPECT_EQ(solved["length"], level["length"]);
    EXPECT_EQ(solved["name"], level["name"]);
    EXPECT_GT(level["actions"], 0);
  }
}

TEST(VaryCommand, LevelsComeOutAsTheyAreFoundAndSurviveCtrlC) {
  const Scratch scratch;
  const std::string ideas = scratch.path("ideas.txt");
  Terminal terminal({"vary", "examples/vault.txt", "--time", "600", "-o", ideas});
  ASSERT_TRUE(terminal.shows(" s  par "));
  ASSERT_TRUE(terminal.shows("Ctrl-C"));
  EXPECT_EQ(run({"solve", ideas, "--summary"}).code, 0);
  terminal.signal(SIGINT);
  EXPECT_EQ(terminal.finish(), 0);
  EXPECT_EQ(run({"solve", ideas, "--summary"}).code, 0);
}

TEST(VaryCommand, TooFewLevelsAreUndecidedAndTheSourceIsNeverReplaced) {
  const Result none = run({"vary", "examples/vault.txt", "--length", "900", "--states", "5000"});
  EXPECT_EQ(none.code, 3);
  EXPECT_EQ(none.out, "");
  EXPECT_THAT(none.err, HasSubstr("made 0 of 5 variations"));

  const Scratch scratch;
  const std::string game = scratch.write("game.txt", contents_of("examples/vault.txt"));
  EXPECT_EQ(run({"vary", game, "-o", game}).code, 2);
  EXPECT_EQ(run({"vary", game, "--level", "1..2"}).code, 2);
  EXPECT_THAT(run({"vary", game, "--changes", scratch.write("c.txt", "choose 0 [ ] -> [ ]")}).err,
              HasSubstr("c.txt:1:8: "));
}

/// Level 1 of the example needs the rule that pushes crates, and its baseline says so.
class MustUse : public testing::Test {
 protected:
  void SetUp() override {
    ASSERT_EQ(run({"check", game_, "--update"}).code, 0);
    ASSERT_EQ(run({"check", game_, "--update", "--level", "1", "--must-use", "98"}).code, 0);
  }

  void edit(std::string_view from, std::string_view to) const {
    scratch_.write("game.txt", replaced(contents_of(game_), from, to));
  }
  json baseline() const { return json::parse(contents_of(game_ + ".baseline.json")); }

  Scratch scratch_;
  std::string game_ = scratch_.write("game.txt", contents_of("examples/vault.txt"));
};

TEST_F(MustUse, SurvivesTheRuleMovingAndBeingRespaced) {
  edit(kVaultsPush,
       "[ Gem no Gem Wall ] -> [ Gem Wall ]\n\n[ >  player|Crate ]->[ > Player|> Crate ] sfx0 "
       "(push)");
  EXPECT_EQ(run({"check", game_}).code, 0);
  edit("#_.....###", "#....._###");
  edit("#.p.*..g$#", "#.p.*._g$#");
  EXPECT_THAT(run({"check", game_}).out, HasSubstr("without the rule on line 100"));
}

TEST_F(MustUse, FailsWithTheShortCutEvenAfterAnUpdate) {
  edit("#.p.*..g$#", "#.p.*._g$#");
  EXPECT_EQ(run({"check", game_, "--update"}).code, 1);
  const Result result = run({"check", game_, "--json", "--level", "1"});
  EXPECT_EQ(result.code, 1);
  const json finding = objects_in(result).at(0)["findings"].at(0);
  EXPECT_EQ(finding["type"], "rule_avoided");
  const auto level = level_of(contents_of(game_));
  const Replay replay = level->replay(finding["moves"].get<MoveList>());
  EXPECT_EQ(replay.status, Status::won);
  EXPECT_THAT(replay.cells.value_or(Grid<MoveList>({3, 5}))[(Cell{2, 4})],
              testing::Contains("crate"));

  EXPECT_EQ(run({"check", game_, "--update", "--level", "1", "--must-use", "none"}).code, 0);
  EXPECT_EQ(run({"check", game_}).code, 0);
}

TEST_F(MustUse, ARuleThatIsRewrittenMustBeNamedAgain) {
  edit(kVaultsPush, "[ > Player | stationary Crate ] -> [ > Player | > Crate ]");
  EXPECT_THAT(run({"check", game_}).out, HasSubstr("changed or gone: " + kVaultsPush));
  EXPECT_EQ(run({"check", game_, "--update", "--level", "1", "--must-use", "98"}).code, 0);
  EXPECT_EQ(baseline()["levels"][0]["must_use"].size(), 1);
}

TEST_F(MustUse, IsKeptByEveryOtherUpdateAndIsNeverConfirmedByALimit) {
  EXPECT_EQ(
      run({"check", game_, "--update", "--level", "1", "--solution", "URRDRDLLLURRRRRR"}).code, 0);
  EXPECT_EQ(run({"check", game_, "--update", "--states", "2"}).code, 0);
  EXPECT_EQ(baseline()["levels"][0]["must_use"],
            json::array({{{"rule", kVaultsPush}, {"proved", true}}}));
  const Result result = run({"check", game_, "--states", "2", "--level", "1"});
  EXPECT_EQ(result.code, 3);
  EXPECT_THAT(result.out, HasSubstr("that it needs the rule on line 98 is unconfirmed"));
}

TEST_F(MustUse, OnlyABaselineWithSuchARuleHasTheNewerFormat) {
  EXPECT_EQ(baseline()["format"], 2);
  run({"check", game_, "--update", "--level", "1", "--must-use", "none"});
  EXPECT_EQ(baseline()["format"], 1);
  EXPECT_EQ(run({"check", game_, "--must-use", "98"}).code, 2);
  EXPECT_EQ(run({"check", game_, "--update", "--level", "1", "--must-use", "3"}).code, 2);
}

TEST_F(MustUse, AChangeIsDrawnFromWhereTheSolutionsPartAndHasItsLine) {
  edit("#_.....###", "#._....###");
  const Result result =
      run({"check", game_, "--svg", scratch_.path("why.svg"), "--junit", scratch_.path("r.xml")});
  EXPECT_THAT(result.out, HasSubstr("game.txt:113, level 1: par fell"));
  EXPECT_THAT(result.out, ContainsRegex("the new solution, from move [0-9]+, where they part"));
  EXPECT_THAT(result.out, Not(HasSubstr("start  ")));
  EXPECT_EQ(fault_in_svg(contents_of(scratch_.path("why.svg"))), "");
  EXPECT_THAT(contents_of(scratch_.path("why.svg")), HasSubstr("the stored solution, from move"));
  EXPECT_THAT(contents_of(scratch_.path("r.xml")), HasSubstr(R"(line="113")"));
  EXPECT_EQ(objects_in(run({"check", game_, "--json"})).at(0)["line"], 113);
}

TEST(NeedsOfAGame, EachObjectWithinTheFrameIsLeftOutInTurn) {
  const SmallGame game{"", "###### #p#t.# #...c# ######", "some Player on t"};
  std::vector<std::string> needs;
  const json level = objects_in(run({"analyse", "-", "--needs", "--json"}, game.text())).at(0);
  for (const json& need : level["needs"])
    needs.push_back(need["element"].get<std::string>() + ": " + need["effect"].get<std::string>());
  EXPECT_THAT(needs, testing::ElementsAre("the wall in row 2, column 3: shorter",
                                          "the t in row 2, column 4: unsolvable",
                                          "the c in row 3, column 5: none"));
}

TEST(NeedsOfAGame, OneTableSaysWhereEachRuleIsFirstNeeded) {
  const SmallGame game{"[ > Player | a ] -> [ | Player ];[ > Player | b ] -> [ | Player ]",
                       "p.t  pat  pa.t", "some Player on t"};
  const Result result = run({"analyse", "-", "--rules", "--summary"}, game.text());
  EXPECT_THAT(result.out, ContainsRegex("\n +2 +[0-9]+  optimal +2 +1 +3 +0 "));
  EXPECT_THAT(result.out, ContainsRegex("  123  first needed"));
  EXPECT_THAT(result.out, ContainsRegex(R"(  \.##  level 2 +\[ > Player \| a \])"));
  EXPECT_THAT(result.out, ContainsRegex(R"(  \.\.\.  never +\[ > Player \| b \])"));
}

TEST(NearestMiss, LeadsToTheFewestGoalsLeftOrTheClosestCell) {
  const auto nearest = [](const std::string& text) {
    const Result result = run({"solve", "-", "--json", "--nearest-miss"}, text);
    EXPECT_EQ(result.code, 1);
    return objects_in(result).at(0)["nearest_miss"].dump();
  };
  EXPECT_EQ(nearest(SmallGame{"", "p..#t", "some Player on t"}.text()), R"(["R","R"])");
  EXPECT_EQ(nearest("#######\n#@$ . #\n#####$#\n#.    #\n#######\n"), R"(["R","R"])");
  EXPECT_EQ(nearest(level_file("escape", "board = 'S..#G'")), R"(["E","E"])");
  EXPECT_EQ(nearest(SmallGame{"", "p#t", "some Player on t"}.text()), "null");
  EXPECT_THAT(run({"solve", "-"}, level_file("escape", "board = 'S..#G'")).out,
              HasSubstr("nearest miss"));
}

TEST(ReplayCommand, DrawsMovesThatDoNotWin) {
  const Scratch scratch;
  const std::string picture = scratch.path("moves.svg");
  EXPECT_EQ(run({"replay", "examples/vault.txt", "--moves", "RRU", "--svg", picture}).code, 0);
  EXPECT_EQ(fault_in_svg(contents_of(picture)), "");
  EXPECT_THAT(contents_of(picture),
              testing::AllOf(HasSubstr("playing after 3 moves"), HasSubstr("move 3: U")));
  EXPECT_EQ(run({"replay", "examples/abbott.toml", "--level", "2", "--moves", "N E N", "--svg",
                 picture, "--still"})
                .code,
            1);
  EXPECT_THAT(contents_of(picture), HasSubstr("playing after 2 moves; move 3"));
}

TEST(TerminalPicture, ShowsWhatLiesUnderAnObject) {
  EXPECT_THAT(run({"solve", "-"}, SmallGame{"", "#p.t#", "some Player on t"}.text()).out,
              HasSubstr("# . . pt#"));
}

TEST(StressExport, EveryAnswerIsAcceptedAndNothingIsOverwritten) {
  for (const std::string kind : {"three-pieces", "mayan", "escape", "abbott", "road-to-1600"}) {
    const Scratch scratch;
    const Result result =
        run({"stress", kind, "--export", scratch.path("problem"), "--cases", "2", "--json"});
    EXPECT_EQ(objects_in(result).size(),
              files_in(scratch.path("problem/data/secret"), ".in").size() + 1);
    for (const json& test : objects_in(result))
      EXPECT_EQ(run({"judge", kind, test["input_file"], test["answer_file"]}).code, 0) << test;
    EXPECT_EQ(files_in(scratch.path("problem/data/sample"), ".ans").size(), 1);
    EXPECT_EQ(run({"stress", kind, "--export", scratch.path("problem/data")}).code, 2);
  }
  EXPECT_EQ(run({"stress", "mayan"}).code, 2);
}

}  // namespace
}  // namespace gridproof::test

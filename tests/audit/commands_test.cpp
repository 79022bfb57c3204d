// analyse, check and the options that they brought to solve, through the real program.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <csignal>

#include "support/games.hpp"
#include "support/json_lines.hpp"

namespace gridproof::test {
namespace {

using testing::HasSubstr;
using testing::Not;

std::string walks(const std::string& levels) {
  return SmallGame{"", levels, "some Player on t"}.text();
}

const std::string kHostile =
    level_file("escape", "name = \"<script>x</script>&\\u001b[2J\"\nboard = 'S.G'");
const std::string kEndlessProof =
    "0;Hopeless;10/1~~~~~~~~1/1a~b~~c~d1/1e~f~~g~h1/1dhc~~bea1/1gafehdcb1/1cbdagfhe1/10;\n";

TEST(AnalyseCommand, JsonHasThePromisedFields) {
  const Result result = run({"analyze", "-", "--json"}, "1 1 0 2\n2 2 0 3\n");
  EXPECT_EQ(result.code, 1);
  std::vector<json> figures;
  for (const json& level : objects_in(result)) {
    figures.push_back({level["verdict"], level["length"], level["complete"], level["states"],
                       level["dead_states"], level["optimal_solutions"]});
  }
  EXPECT_EQ(
      json(figures),
      json::parse(R"([["optimal", 2, true, 7, 4, "2"], ["unsolvable", null, true, 18, 18, "0"]])"));
  EXPECT_EQ(run({"analyse", "-"}, "3").code, 2);
}

TEST(AnalyseCommand, AGraphThatDoesNotFitIsIncomplete) {
  const Result result = run({"analyse", "-", "--json", "--states", "20000"}, kEndlessProof);
  EXPECT_EQ(result.code, 3);
  const json level = objects_in(result).at(0);
  EXPECT_EQ(level["complete"], false);
  EXPECT_EQ(level["certainty"]["states"], "at_least");
  EXPECT_EQ(level["certainty"]["decisions"], "unknown");
  EXPECT_EQ(level["decisions"], nullptr);
}

TEST(AnalyseCommand, TheReportIsSelfContainedAndKeepsTextAsText) {
  const Scratch scratch;
  const std::string page = scratch.path("report.html");
  EXPECT_EQ(run({"analyse", scratch.write("<b>.toml", kHostile), "examples/vault.txt", "--needs",
                 "--html", page})
                .code,
            0);
  const std::string html = replaced(contents_of(page), "xmlns=\"http://www.w3.org/2000/svg\"", "");
  for (const char* part : {"<animate", "Fatal moves", "Positions by depth", "par falls to 10"})
    EXPECT_THAT(html, HasSubstr(part));
  for (const char* danger : {"<script>x", "<b>", "\x1b", "://", "src="})
    EXPECT_THAT(html, Not(HasSubstr(danger)));
  EXPECT_EQ(run({"analyse", scratch.path("<b>.toml"), "--html", scratch.path("<b>.toml")}).code, 2);
}

TEST(SolveCommand, ImprovesAKnownSolution) {
  const std::string game = walks("p..t ....");
  const auto improve = [&](const std::string& moves, const std::string& time = "10") {
    return run({"solve", "-", "--improve", moves, "--time", time, "--json"}, game);
  };
  EXPECT_EQ(objects_in(improve("D RRR U")).at(0)["moves"], json({"R", "R", "R"}));
  const json rushed = objects_in(improve("D RRR U L", "1e-9")).at(0);
  EXPECT_EQ(rushed["verdict"], "solved");
  EXPECT_EQ(rushed["length"], 5);
  const Result short_of_it = improve("R R");
  EXPECT_EQ(short_of_it.code, 1);
  EXPECT_THAT(short_of_it.err, HasSubstr("the level is not won"));
  EXPECT_EQ(improve("Q").code, 2);
  EXPECT_EQ(improve("").code, 2);
  EXPECT_EQ(run({"solve", "-", "--improve", "RRR", "--after", "R"}, game).code, 2);
  const json timed =
      objects_in(run({"solve", "-", "--improve", "E wait E E", "--json"}, "0 3 0 9\n")).at(0);
  EXPECT_EQ(timed["length"], 3);
}

TEST(CheckCommand, StoresTheDesignersSolutionAndTellsOfAShortCut) {
  const Scratch scratch;
  const std::string file = scratch.write("game.txt", walks("p..t ...."));
  const auto store = [&](const std::string& moves) {
    return run({"check", file, "--update", "--level", "1", "--solution", moves});
  };
  const Result stored = store("D RRR U");
  EXPECT_EQ(stored.code, 0);
  EXPECT_THAT(stored.out, HasSubstr("takes 5 moves, but there is one of 3 moves"));
  const std::string baseline = contents_of(file + ".baseline.json");
  EXPECT_THAT(run({"check", file}).out, HasSubstr("par fell from at most 5 to 3"));
  EXPECT_EQ(store("D D").code, 1);
  EXPECT_EQ(run({"check", file, "--update", "--solution", "RRR"}).code, 2);
  EXPECT_EQ(run({"check", file, "--level", "1", "--solution", "RRR"}).code, 2);
  EXPECT_EQ(contents_of(file + ".baseline.json"), baseline);
}

TEST(SolveCommand, GoesOnAfterSomeMoves) {
  const json hint =
      objects_in(run({"solve", "-", "--after", "E wait", "--json"}, "0 3 0 9\n")).at(0);
  EXPECT_EQ(hint["moves"], json({"E", "E"}));
  EXPECT_EQ(run({"solve", "-", "--after", "E wait"}, "0 3 0 3\n").code, 1);
  const Result illegal = run({"solve", "-", "--after", "N", "--json"}, "0 3 0 9\n");
  EXPECT_EQ(illegal.code, 1);
  EXPECT_THAT(illegal.err, HasSubstr("move 1"));
  EXPECT_EQ(run({"solve", "-", "--after", "jump"}, "0 3 0 9\n").code, 2);
}

TEST(SolveCommand, AvoidsEveryRuleThatIsNamed) {
  const std::string solve = "solve examples/vault.txt --level 2 --avoid-rule ";
  EXPECT_EQ(run(moves_of(solve + "98")).code, 0);
  EXPECT_EQ(run(moves_of(solve + "98 --avoid-rule 101")).code, 1);
  EXPECT_EQ(run(moves_of(solve + "101 --avoid-rule 98")).code, 1);
}

TEST(SolveCommand, RefusesABadShardAndAllowsAnEmptyOne) {
  for (const char* shard : {"0/2", "3/2", "1", "1/2/3", "a/b"})
    EXPECT_EQ(run({"solve", "-", "--shard", shard}, "3").code, 2);
  const Result empty = run({"solve", "-", "--shard", "2/2"}, "3");
  EXPECT_EQ(empty.code, 0);
  EXPECT_EQ(empty.out, "");
}

TEST(CheckCommand, InsertingOrReorderingRaisesNoAlarmAboutTheOthers) {
  const Scratch scratch;
  const std::string game = scratch.write("game.txt", walks("pt;;p#t;;p...t"));
  EXPECT_EQ(run({"check", game, "--update"}).code, 0);
  const auto statuses_after = [&](const std::string& levels, int code) {
    scratch.write("game.txt", walks(levels));
    const Result result = run({"check", game, "--json"});
    EXPECT_EQ(result.code, code);
    std::string statuses;
    for (const json& level : objects_in(result))
      statuses += level["status"].get<std::string>() + ' ';
    return statuses;
  };
  EXPECT_EQ(statuses_after("p...t;;pt;;p#t", 0), "unchanged unchanged unchanged ");
  EXPECT_EQ(statuses_after("t.p;;pt;;p#t;;p...t", 1), "new unchanged unchanged unchanged ");
  EXPECT_EQ(statuses_after("pt;;p...t", 1), "unchanged unchanged removed ");
  EXPECT_EQ(statuses_after("pt;;p.t;;p...t", 1), "unchanged changed unchanged ");
}

TEST(CheckCommand, AnUpdateIsStableAndAPartialOneKeepsTheRest) {
  const Scratch scratch;
  const std::string game = scratch.write("game.txt", walks("p. .t;;p..t"));
  run({"check", game, "--update"});
  const std::string first = contents_of(game + ".baseline.json");
  run({"check", game, "--update", "--threads", "1"});
  EXPECT_EQ(contents_of(game + ".baseline.json"), first);

  scratch.write("game.txt", walks("pt ..;;p.t."));
  run({"check", game, "--update", "--level", "1"});
  EXPECT_EQ(run({"check", game, "--level", "1"}).code, 0);
  EXPECT_THAT(run({"check", game}).out, HasSubstr("level 2: par fell from 3 to 2"));
}

TEST(CheckCommand, ABadBaselineIsNamedAndLeftAlone) {
  const Scratch scratch;
  const std::string game = scratch.write("game.txt", walks("pt"));
  EXPECT_THAT(run({"check", game}).err, HasSubstr("there is no baseline yet"));
  EXPECT_FALSE(std::filesystem::exists(game + ".baseline.json"));
  const std::map<std::string, std::string> complaints{
      {"{\n<<<<<<< HEAD", ":2:1: the baseline is damaged"},
      {R"({"format": 3})", "needs a newer gridproof"},
      {R"({"format": 1, "kind": "mayan", "levels": []})", "is for \"mayan\""}};
  for (const auto& [text, complaint] : complaints) {
    const std::string baseline = scratch.write("game.txt.baseline.json", text);
    const Result result = run({"check", game, "--junit", scratch.path("junit.xml")});
    EXPECT_EQ(result.code, 2);
    EXPECT_THAT(result.err, HasSubstr(complaint));
    EXPECT_THAT(contents_of(scratch.path("junit.xml")), HasSubstr("<error"));
    EXPECT_EQ(contents_of(baseline), text);
  }
}

TEST(CheckCommand, AnInterruptedUpdateLeavesTheOldBaseline) {
  const Scratch scratch;
  const std::string pack = scratch.write("pack.vxl", kEndlessProof);
  run({"check", pack, "--update", "--states", "100"});
  const std::string before = contents_of(pack + ".baseline.json");
  Terminal terminal({"check", pack, "--update"});
  ASSERT_TRUE(terminal.shows("level 1:"));
  terminal.signal(SIGINT);
  EXPECT_EQ(terminal.finish(), 3);
  EXPECT_EQ(contents_of(pack + ".baseline.json"), before);
}

TEST(CheckCommand, JunitIsWellFormedWhateverTheNames) {
  const Scratch scratch;
  scratch.write("a&b.toml", kHostile);
  const Result result = run_script(
      "gridproof check 'a&b.toml' --update >/dev/null; sed -i 's/S.G/SG/' 'a&b.toml';"
      "gridproof check 'a&b.toml' --junit out.xml >/dev/null; python3 -c \"import "
      "xml.etree.ElementTree as t;"
      "s = t.parse('out.xml').find('testsuite'); print(s.get('failures'), "
      "s.find('*/failure').get('message'))\"",
      scratch);
  EXPECT_EQ(result.out, "1 par fell from 2 to 1\n");
}

}  // namespace
}  // namespace gridproof::test

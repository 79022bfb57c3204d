#include <fmt/format.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <filesystem>
#include <fstream>
#include <iterator>
#include <map>
#include <nlohmann/json.hpp>

#include "gridproof/base/text.hpp"
#include "support/json_lines.hpp"
#include "support/levels.hpp"
#include "support/program.hpp"

namespace gridproof::test {
namespace {

using nlohmann::json;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

constexpr std::string_view kTwoFields = "2 2 0 4\n2 2 0 3\n";
constexpr std::string_view kHardMayan =
    "60\n1 2 3 4 5 1 2 0\n3 4 5 1 2 3 4 0\n5 1 2 3 4 5 1 0\n2 3 4 5 1 2 3 0\n4 5 1 2 3 4 5 0\n";

json without_effort(json object) {
  for (const char* key : {"states", "expanded", "seconds"}) EXPECT_EQ(object.erase(key), 1) << key;
  return object;
}

TEST(Solve, JsonHasThePromisedFields) {
  const Result result = run({"solve", "-", "--json", "--threads", "2"}, "0 2 0 4\n2 2 0 3\n");
  EXPECT_EQ(result.code, 1);
  const auto objects = objects_in(result);
  ASSERT_EQ(objects.size(), 2);
  EXPECT_EQ(without_effort(objects[0]),
            json::parse(R"({"file": "<stdin>", "kind": "escape", "level": 1,
      "name": "", "verdict": "optimal", "length": 2, "moves": ["E", "E"], "lower_bound": 2,
      "warnings": []})"));
  EXPECT_EQ(without_effort(objects[1]),
            json::parse(R"({"file": "<stdin>", "kind": "escape", "level": 2,
      "name": "", "verdict": "unsolvable", "length": null, "moves": [], "lower_bound": null,
      "warnings": []})"));
}

TEST(Solve, AConstructionIsSolvedWithABoard) {
  const Result result = run({"solve", "-", "--json"}, "3");
  EXPECT_EQ(result.code, 0);
  const json object = objects_in(result).at(0);
  EXPECT_EQ(object["verdict"], "solved");
  EXPECT_EQ(object["board"], json::parse("[[1, 2, 4], [5, 3, 8], [9, 6, 7]]"));
  EXPECT_THAT(run({"solve", "-"}, "40").out, HasSubstr(" 1600 "));
}

TEST(Solve, ALimitIsUndecided) {
  // On any machine, a nanosecond has passed when the search first looks at the clock.
  const std::map<std::string, std::string> limits{
      {"states", "100"}, {"memory", "1M"}, {"time", "1e-9"}};
  for (const auto& [limit, value] : limits) {
    const Result result = run({"solve", "-", "--json", "--" + limit, value}, kHardMayan);
    EXPECT_EQ(result.code, 3);
    EXPECT_EQ(objects_in(result).at(0)["verdict"], "unknown");
    EXPECT_EQ(objects_in(result).at(0)["limit"], limit);
  }
  const Result answer = run({"answer", "mayan", "--memory", "1M"}, kHardMayan);
  EXPECT_EQ(answer.code, 3);
  EXPECT_EQ(answer.out, "");
}

TEST(Solve, BadInputWinsOverANoAndANoOverUndecided) {
  const Scratch scratch;
  const std::string hard = scratch.write("hard", kHardMayan);
  const std::string no = scratch.write("нет 否.txt", kTwoFields);
  EXPECT_EQ(run({"solve", "--states", "100", hard}).code, 3);
  EXPECT_EQ(run({"solve", "--states", "100", no, hard}).code, 1);
  const Result result = run({"solve", "--json", scratch.path("missing"), scratch.path(), no});
  EXPECT_EQ(result.code, 2);
  EXPECT_EQ(objects_in(result).size(), 2);
  EXPECT_THAT(result.err, HasSubstr("missing: No such file"));
}

TEST(Solve, APackEndsInATable) {
  EXPECT_THAT(run({"solve", "-"}, kTwoFields).out,
              testing::EndsWith("2 levels: 1 optimal, 1 unsolvable.\n"));
  EXPECT_THAT(run({"solve", "-", "--summary"}, kTwoFields).out, Not(HasSubstr("Arrive within")));
}

TEST(Solve, ColourOnlyOnATerminalAndWithoutNoColor) {
  const std::vector<std::string> command{"solve", "examples/abbott.toml", "--level", "1"};
  EXPECT_THAT(run(command).out, Not(HasSubstr("\x1b")));
  Terminal coloured(command);
  Terminal plain(command, {"NO_COLOR=1"});
  Terminal narrow(command, {}, 24, 20);
  EXPECT_EQ(coloured.finish() + plain.finish() + narrow.finish(), 0);
  EXPECT_THAT(coloured.output(), HasSubstr("\x1b[0;32m"));
  EXPECT_THAT(plain.output(), testing::AllOf(Not(HasSubstr("\x1b")), HasSubstr("→")));
  EXPECT_THAT(narrow.output(), testing::AllOf(Not(HasSubstr("→")), HasSubstr("15 moves")));
}

TEST(Solve, NamesStayText) {
  const Scratch scratch;
  const std::string name = "\x1b[2J<b>&\"é";
  const std::string file = scratch.write("\x1b.in", name + "\n1 1 E 1 2\n0\nB\n1 1 E 1 2\n0\n");
  const Result text = run({"solve", file, "--svg", scratch.path("a.svg")});
  EXPECT_THAT(text.out, testing::AllOf(Not(HasSubstr("\x1b")), HasSubstr("\\x1b[2J<b>&\"é")));
  EXPECT_EQ(fault_in_svg(contents_of(scratch.path("a.svg"))), "");
  EXPECT_EQ(objects_in(run({"solve", file, "--json"})).at(0)["name"], name);
  EXPECT_THAT(run({"answer", "abbott", file}).out, StartsWith(name));
  Terminal answer({"answer", "abbott", file});
  EXPECT_EQ(answer.finish(), 0);
  EXPECT_THAT(answer.output(), StartsWith("\\x1b[2J"));
}

TEST(Solve, APictureReplacesItsFileWholeOrNotAtAll) {
  const Scratch scratch;
  const std::string svg = scratch.write("a.svg", "old");
  const std::string levels = scratch.write("levels", kTwoFields);
  EXPECT_EQ(run({"solve", "-", "--svg", svg}, "2 2 0 4\n2 x\n").code, 2);
  EXPECT_EQ(run({"solve", "-", "--svg", svg}, "300 300 0 600\n").code, 2);
  EXPECT_EQ(run({"solve", levels, "--svg", levels}).code, 2);
  EXPECT_EQ(run({"solve", levels, "--svg", scratch.path("no/a.svg")}).code, 2);
  EXPECT_EQ(contents_of(svg) + contents_of(levels), "old" + std::string(kTwoFields));

  // A reader that has the old file open shows that it was replaced, not overwritten.
  std::ifstream reader(svg);
  EXPECT_EQ(run({"solve", levels, "--svg", svg, "--still"}).code, 1);
  EXPECT_EQ(std::string(std::istreambuf_iterator<char>(reader), {}), "old");
  EXPECT_THAT(contents_of(svg), HasSubstr("optimal: 4 moves"));
  run({"solve", levels, "--svg", svg, "--still", "--no-solution"});
  EXPECT_THAT(contents_of(svg),
              testing::AllOf(Not(HasSubstr("optimal")), Not(HasSubstr("polyline points=\"0"))));
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(scratch.path()), {}), 2);
}

TEST(Answer, PrintsTheCasesBeforeAMistake) {
  const Result result = run({"answer", "escape"}, std::string(kTwoFields) + "2 2 1 4\nX 1 1 1 1\n");
  EXPECT_EQ(result.code, 2);
  EXPECT_EQ(result.out, "4\nBad luck!\n");
  EXPECT_EQ(result.err,
            "<stdin>:4:1: unexpected \"X\", expected a castle's direction: N, E, S or W\n");
  for (const Kind* kind : all_kinds()) EXPECT_EQ(run({"answer", std::string(kind->name)}).code, 2);
}

TEST(Answer, JsonHasOneObjectPerCase) {
  const Result result = run({"answer", "escape", "--json"}, kTwoFields);
  EXPECT_EQ(result.code, 0);
  EXPECT_EQ(objects_in(result).at(1)["answer"], "Bad luck!\n");
  EXPECT_EQ(objects_in(result).at(1)["level"], 2);
}

TEST(Replay, SaysWhereTheMovesLead) {
  const auto replay = [](const std::string& moves, const std::string& level = "1") {
    const Result result =
        run({"replay", "-", "--json", "--level", level, "--moves", moves}, kTwoFields);
    const json object = objects_in(result).at(0);
    return std::to_string(result.code) + ' ' + object["status"].get<std::string>() + ' ' +
           object["length"].dump() + ' ' + result.err;
  };
  EXPECT_EQ(replay(""), "0 playing 0 ");
  EXPECT_EQ(replay("E E S S N"), "0 won 4 ");
  EXPECT_EQ(replay("E E S", "2"), "0 lost 3 ");
  EXPECT_EQ(replay("E N"),
            "1 playing 1 move 2 (\"N\") goes north to (-1,1), which is off the field\n");
  EXPECT_EQ(replay("up"),
            "2 playing 0 move 1 (\"up\") is not a move, expected N, E, S, W or wait\n");
  EXPECT_EQ(run({"replay", "-", "--moves", "E"}, "4").code, 2);
}

TEST(Convert, GoesThereAndBackAndNeverByHalves) {
  const Result toml = run({"convert", "-", "--format", "toml"}, kTwoFields);
  EXPECT_EQ(run({"convert", "-", "--format", "contest"}, toml.out).out, kTwoFields);
  for (const Result& refused : {run({"convert", "-", "--format", "toml"}, "2 2 0 4\n2 x\n"),
                                run({"convert", "examples/abbott.toml", "--format", "contest"})}) {
    EXPECT_EQ(refused.code, 2);
    EXPECT_EQ(refused.out, "");
  }
  EXPECT_THAT(run({"convert", "examples/mayan.toml", "--level", "1", "--format", "contest"}).err,
              HasSubstr("cannot hold level names"));
}

TEST(Usage, MistakesExitWithTwo) {
  const std::vector<std::vector<std::string>> mistakes{{},
                                                       {"slove"},
                                                       {"solve"},
                                                       {"answer", "chess"},
                                                       {"replay", "-"},
                                                       {"solve", "-", "--frobnicate"},
                                                       {"solve", "-", "--time", "nan"},
                                                       {"solve", "-", "--time", "-1"},
                                                       {"solve", "-", "--memory", "lots"},
                                                       {"solve", "-", "--threads", "0"},
                                                       {"solve", "-", "--level", "3"},
                                                       {"solve", "-", "--still"},
                                                       {"solve", "-", "--kind", "mayan"},
                                                       {"convert", "-", "--format", "xml"},
                                                       {"play", "-"}};
  for (const auto& arguments : mistakes) {
    const Result result = run(arguments, kTwoFields);
    EXPECT_EQ(result.code, 2) << testing::PrintToString(arguments);
    EXPECT_EQ(result.out, "");
    EXPECT_NE(result.err, "");
  }
}

TEST(Usage, WordsArriveAsTyped) {
  const Scratch scratch;
  scratch.write("levels", "2 2 0 4\n");
  const std::string toml = run({"convert", scratch.path("levels"), "--format", "toml"}).out;
  for (const std::string word :
       {"[a,b]", "[a]", "[]", "[[aa]]", "{}", "%%", "a=", "a ", " ", "++"}) {
    SCOPED_TRACE(word);
    for (const std::string option : {"-o ", "-o", "--output="}) {
      std::filesystem::remove(scratch.path(word));
      run_script(fmt::format("gridproof convert --format toml {}'{}' levels", option, word),
                 scratch);
      EXPECT_EQ(contents_of(scratch.path(word)), toml) << option;
    }
    for (const std::string before : {"", "-- "}) {
      const Result result =
          run_script(fmt::format("gridproof solve --json {}'{}'", before, word), scratch);
      ASSERT_EQ(result.code, 0) << result.out;
      EXPECT_EQ(objects_in(result).at(0)["file"], word);
    }
  }
}

TEST(Usage, AValueMayBeEmptyOrTwoDashes) {
  EXPECT_EQ(run({"replay", "--moves=", "-"}, kTwoFields).code, 0);
  EXPECT_EQ(run({"replay", "--moves", "", "-"}, kTwoFields).code, 0);
  EXPECT_EQ(run({"solve", "--level", "--", "-"}, "--\n1 1 E 1 2\n0\n").code, 0);
}

TEST(Usage, EachCommandsHelpHasAnExample) {
  for (const std::string command : {"solve", "replay", "play", "convert", "answer", "judge"}) {
    EXPECT_THAT(run({"--help"}).out, HasSubstr("\n  " + command));
    const Result help = run({command, "--help"});
    EXPECT_EQ(help.code, 0);
    EXPECT_THAT(help.out, HasSubstr("\n  gridproof " + command + ' '));
  }
}

}  // namespace
}  // namespace gridproof::test

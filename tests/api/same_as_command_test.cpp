// A request gets what the command gives for the same file and options.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "gridproof/api/responder.hpp"
#include "support/games.hpp"
#include "support/json_lines.hpp"

namespace gridproof::test {
namespace {

json answer_for(const json& request, const std::string& file) {
  return json::parse(api::Responder().respond(request.dump(), file));
}

void expect_same(const json& answer, const json& printed, const std::vector<std::string>& fields) {
  for (const std::string& field : fields) EXPECT_EQ(answer.at(field), printed.at(field)) << field;
}

/// Pushing the crate saves two moves.
std::string crate_game() {
  return SmallGame{"[ > Player | a ] -> [ > Player | > a ]", "pat. ....", "some Player on t"}
      .text();
}

TEST(SameAsCommand, SolveWithEachOption) {
  const std::string game = crate_game();
  const int rule = 1 + static_cast<int>(std::count(
                           game.begin(), game.begin() + static_cast<int>(game.find("[ >")), '\n'));
  const std::string dice =
      SmallGame{"random [ Player ] [ no ab no Player no t ] -> [ Player ] [ a ]", "p..t ....",
                "some Player on t"}
          .text();
  const std::vector<std::tuple<std::string, json, std::vector<std::string>>> cases{
      {game, {{"threads", 2}}, {"--threads", "2"}},
      {game, {{"avoid_rules", {rule}}}, {"--avoid-rule", std::to_string(rule)}},
      {game,
       {{"after", {"D", "D"}}, {"solver", "generic"}},
       {"--after", "D D", "--solver", "generic"}},
      {contents_of("examples/vault.txt"), {{"any", true}}, {"--any"}},
      {dice, {{"seed", "1"}}, {"--seed", "1"}},
      {dice, {{"seed", "4"}}, {"--seed", "4"}}};
  std::set<json> results;
  for (auto [file, request, arguments] : cases) {
    request["ask"] = "solve";
    arguments.insert(arguments.begin(), {"solve", "-", "--level", "1", "--json"});
    const json answer = answer_for(request, file);
    expect_same(answer, objects_in(run(arguments, file)).at(0),
                {"verdict", "moves", "lower_bound", "states"});
    results.insert(json::array({answer["moves"], answer["states"]}));
  }
  EXPECT_EQ(results.size(), cases.size()) << "an option changed nothing";
}

TEST(SameAsCommand, ACancelledSearchIsUnknown) {
  const json answer = json::parse(api::Responder().respond(
      R"({"ask": "solve", "level": 1})", contents_of("examples/vault.txt"), true));
  EXPECT_EQ(answer["verdict"], "unknown");
  EXPECT_EQ(answer["limit"], "cancelled");
  EXPECT_EQ("unknown: " + answer.at("detail").get<std::string>(),
            answer.at("words").get<std::string>());
}

TEST(SameAsCommand, ReplayConvertAnswerAndJudge) {
  expect_same(answer_for({{"ask", "replay"}, {"moves", {"R", "X"}}}, crate_game()),
              objects_in(run({"replay", "-", "--moves", "R X", "--json"}, crate_game())).at(0),
              {"status", "length", "cells", "illegal"});
  const std::string input = contents_of("examples/contest/abbott.in");
  EXPECT_EQ(answer_for({{"ask", "convert"}}, input)["text"],
            run({"convert", "-", "--format", "toml"}, input).out);
  const std::string output = run({"answer", "abbott"}, input).out;
  EXPECT_EQ(answer_for({{"ask", "answer"}}, input)["text"], output);
  EXPECT_EQ(answer_for({{"ask", "judge"}, {"output", output}}, input)["ruling"], "accepted");
  EXPECT_NE(answer_for({{"ask", "judge"}, {"output", "7"}}, input)["ruling"], "accepted");
  EXPECT_TRUE(answer_for({{"ask", "answer"}}, crate_game()).contains("error"));
}

TEST(SameAsCommand, CheckAndItsBaseline) {
  const Scratch scratch;
  const std::string file = scratch.write("game.txt", crate_game());
  run({"check", file, "--update"});
  const std::string baseline = contents_of(file + ".baseline.json");
  EXPECT_EQ(answer_for({{"ask", "check"}}, crate_game())["baseline"], baseline);

  const std::string edited = replaced(crate_game(), "pat.", "p#t.");
  scratch.write("game.txt", edited);
  const json answer = answer_for({{"ask", "check"}, {"baseline", baseline}}, edited);
  expect_same(answer["levels"].at(0), objects_in(run({"check", file, "--json"})).at(0),
              {"status", "findings", "length"});
  EXPECT_EQ(answer["levels"][0]["status"], "changed");
  EXPECT_THAT(answer["junit"], testing::HasSubstr("<failure"));
  EXPECT_TRUE(answer_for({{"ask", "check"}, {"baseline", "{"}}, edited).contains("error"));
}

TEST(SameAsCommand, TheReportCoversTheLevelsThatAreNamed) {
  const std::string page =
      answer_for({{"ask", "report"}, {"levels", "2"}}, contents_of("examples/mayan.toml"))["html"];
  EXPECT_THAT(page, testing::HasSubstr("Little Pyramid"));
  EXPECT_THAT(page, testing::Not(testing::HasSubstr("Stepping Stones")));
}

TEST(Responder, AnyOneCanTakeUpAGameFromTheAnswerToItsLastInput) {
  json state = json::object();
  const auto after = [&](const json& input) {
    state.update(input);
    state["ask"] = "input";
    state = answer_for(state, crate_game());
    return state["moves"].get<MoveList>();
  };
  EXPECT_EQ(after({{"type", "tap"}, {"row", 1}, {"col", 0}}), moves_of("D"));
  EXPECT_EQ(after({{"type", "restart"}}), MoveList());
  EXPECT_EQ(after({{"type", "undo"}}), moves_of("D"));
}

}  // namespace
}  // namespace gridproof::test

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <nlohmann/json.hpp>

#include "support/games.hpp"
#include "support/program.hpp"

namespace gridproof::test {
namespace {

/// "optimal 3", with the caveat if there is one.
std::string verdict_on(const SmallGame& game) {
  const Solution solution =
      level_of(game.text())->solve({{.time = Seconds(60)}, Solver::tuned, {}});
  return std::string(word(solution.verdict)) +
         (has_solution(solution.verdict) ? ' ' + std::to_string(solution.score.length) : "") +
         (solution.caveat.empty() ? "" : ": " + solution.caveat);
}

const std::string kReachTarget = "some Player on t";

TEST(Verdicts, AWinNeedNotChangeTheBoard) {
  EXPECT_EQ(verdict_on({"[ > Player | Wall ] -> win", "p.#"}), "optimal 2");
  EXPECT_EQ(verdict_on({"", "p", "some Player"}), "optimal 1");
}

TEST(Verdicts, TheActionKeyIsAWayToWait) {
  const std::string rules = "[ orthogonal Player ] [ a ] -> cancel;[ a ] -> [ ]";
  EXPECT_EQ(verdict_on({rules, "pta", kReachTarget}), "optimal 2");
  EXPECT_EQ(verdict_on({rules, "pta", kReachTarget, "noaction"}), "unsolvable");
}

TEST(Verdicts, ACheckpointIsPartOfThePosition) {
  // Each of the five boards occurs with the checkpoint saved, and without.
  const auto positions = [](const std::string& command) {
    const SmallGame game{"[ action Player c ] -> " + command + ";[ > Player d ] -> restart",
                         "pc..d", "some a"};
    return level_of(game.text())->solve({{}, Solver::generic, {}}).effort.states;
  };
  EXPECT_EQ(positions("sfx0"), 5);
  EXPECT_EQ(positions("checkpoint"), 10);
}

TEST(Verdicts, ChanceThatCanDecideBlocksAProof) {
  for (const char* rule : {"[ stationary a ] -> [ randomdir a ]", "random [ c ] -> [ Wall ]",
                           "[ c ] -> [ random cd no t ];[ d Player ] -> cancel"}) {
    EXPECT_THAT(verdict_on({rule, "p.t a.c ..c", kReachTarget}),
                testing::ContainsRegex("^solved .*chance can affect play"))
        << rule;
  }
  EXPECT_THAT(verdict_on({"random [ a ] -> [ b ]", "p#taa", "no ab"}),
              testing::StartsWith("unknown: chance"));
}

TEST(Verdicts, ChanceThatOnlyDecoratesOrNeverComesDoesNot) {
  EXPECT_EQ(verdict_on({"late [ no cd ] -> [ random cd ];late random [ c ] -> [ d ] again", "p..t",
                        kReachTarget}),
            "optimal 3");
  EXPECT_EQ(verdict_on({"late [ no cd ] -> [ random cd ]", "p.#t", kReachTarget}), "unsolvable");
  EXPECT_EQ(verdict_on({"[ > Player | a ] -> [ Player | randomdir a ]", "tp.....a", kReachTarget}),
            "optimal 1");
  EXPECT_EQ(verdict_on({"random [ a ] -> [ ]", "pa.t", kReachTarget}), "optimal 3");
}

TEST(Verdicts, DecorationThatDrivesAnAgainChainIsNoDecoration) {
  const std::string rules =
      "late [ Player no cd ] -> [ Player random cd ];late [ Player c ] -> again;[ stationary "
      "Player ] [ a ] -> [ Player ] [ ]";
  EXPECT_THAT(verdict_on({rules, "p.at", kReachTarget}),
              testing::HasSubstr("chance can affect play"));
}

TEST(Verdicts, RealTimeBlocksAProofOnlyIfATickDoesSomething) {
  const std::string clock = "realtime_interval 0.5";
  EXPECT_EQ(verdict_on({"", "p.t", kReachTarget, clock}), "optimal 2");
  EXPECT_THAT(
      verdict_on({"[ stationary Player ] [ a ] -> [ Player ] [ ]", "pat", kReachTarget, clock}),
      testing::StartsWith("solved 3: real time"));
}

TEST(Verdicts, AnEndlessChainIsReported) {
  const std::string flicker = "[ d ] -> [ b ];[ c ] -> [ d ] again;[ b ] -> [ c ] again";
  EXPECT_EQ(verdict_on({"[ action Player ] -> [ Player c ];" + replaced(flicker, "b", "t"), "p.#",
                        "some a"}),
            "unsolvable: some keys start an again chain that never ends");
  EXPECT_THAT(verdict_on({flicker, "pc", "some a", "run_rules_on_level_start"}),
              testing::StartsWith("unknown: the level starts"));
}

TEST(Verdicts, TheCommandLineTakesASeedAndShowsCells) {
  const std::string game =
      SmallGame{"random [ c ] -> [ Wall ]", "p.t .c. c.c", kReachTarget}.text();
  const Result solved = run({"solve", "-", "--json", "--seed", "abc"}, game);
  EXPECT_EQ(solved.code, 3);
  const auto solution = nlohmann::json::parse(solved.out);
  EXPECT_THAT(solution["caveat"].get<std::string>(), testing::HasSubstr("\"abc\""));
  std::string moves;
  for (const auto& move : solution["moves"]) moves += move.get<std::string>() + ' ';
  const auto replay = nlohmann::json::parse(
      run({"replay", "-", "--json", "--seed", "abc", "--moves", moves}, game).out);
  EXPECT_EQ(replay["status"], "won");
  EXPECT_EQ(replay["cells"][0][2], nlohmann::json::parse(R"(["background", "player", "t"])"));
}

}  // namespace
}  // namespace gridproof::test

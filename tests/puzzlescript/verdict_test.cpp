#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <map>
#include <nlohmann/json.hpp>

#include "gridproof/base/random.hpp"
#include "gridproof/tools/audit/analysis.hpp"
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
                        "all Player on a"}),
            "unsolvable: some keys start an again chain that never ends");
  EXPECT_THAT(verdict_on({flicker, "pc", "all Player on a", "run_rules_on_level_start"}),
              testing::StartsWith("unknown: the level starts"));
}

/// The opening turn takes the wall away, but only for a player who is saved on c.
const SmallGame kNeedsRestart{
    "[ stationary Player c ] [ a ] -> [ Player c ] [ ];late [ Player c ] -> checkpoint", "pca.t",
    kReachTarget, "noaction;run_rules_on_level_start"};

TEST(Verdicts, ALevelThatOnlyRestartCanWinIsNotUnsolvable) {
  EXPECT_EQ(verdict_on(kNeedsRestart), "optimal 5: it cannot be won without restart or undo");
  const auto level = level_of(kNeedsRestart.text());
  EXPECT_EQ(level->solve({{}, Solver::tuned, moves_of("R")}).moves, moves_of("restart R R R"));
  EXPECT_EQ(analyse(*level).best.verdict, Verdict::optimal);
  EXPECT_FALSE(analyse(*level).dead_states.is_known());

  SmallGame game = kNeedsRestart;
  game.prelude += ";norestart";
  EXPECT_EQ(verdict_on(game), "unsolvable");
  game = kNeedsRestart;
  game.levels = "pca#t";
  EXPECT_EQ(verdict_on(game), "unsolvable");
  EXPECT_TRUE(analyse(*level_of(game.text())).is_complete);
}

TEST(Verdicts, RestartAndUndoCanStopAChainHalfWay) {
  // The action key swaps the crate for c, and the next turn of the chain swaps it back.
  const std::string opens = "[ action Player ] [ a ] -> [ action Player ] [ c ] again";
  EXPECT_EQ(verdict_on({"[ stationary Player ] [ c ] -> [ Player ] [ a ];" + opens + " checkpoint",
                        "pat", kReachTarget}),
            "optimal 4: it cannot be won without restart or undo");
  const std::string dies = "[ stationary Player ] [ c ] -> restart;" + opens;
  EXPECT_EQ(verdict_on({dies, "pat", kReachTarget}),
            "solved 4: it cannot be won without restart or undo");
  EXPECT_EQ(verdict_on({dies, "pat", kReachTarget, "noundo"}), "unsolvable");
}

TEST(Verdicts, AStuckPlayerIsNotToldToRestart) {
  const SmallGame game{"[ > Player | a ] -> [ > Player | > a ];[ action Player ] -> checkpoint",
                       ".t. pa. ...", "all t on a", "run_rules_on_level_start"};
  EXPECT_EQ(level_of(game.text())->solve({{}, Solver::tuned, moves_of("R")}).verdict,
            Verdict::unsolvable);
}

/// Whether some sequence of up to `most` buttons wins, by trying them all.
bool can_be_won_within(const Level& level, std::vector<std::string>& played, int most) {
  const Replay replay = level.replay(played);
  if (replay.status != Status::playing || most == 0) return replay.status == Status::won;
  for (const char* button : {"L", "R", "A", "restart", "undo"}) {
    played.emplace_back(button);
    if (can_be_won_within(level, played, most - 1)) return true;
    played.pop_back();
  }
  return false;
}

TEST(Verdicts, NoButtonsWinALevelThatIsCalledUnsolvable) {
  const std::vector<std::string> rules{"[ stationary Player ] [ c ] -> [ Player ] [ a ]",
                                       "[ stationary Player ] [ c ] -> restart",
                                       "[ stationary Player d ] [ a ] -> [ Player d ] [ ]",
                                       "[ action Player ] [ a ] -> [ action Player ] [ c ] again",
                                       "[ action Player ] [ a ] -> [ action Player ] [ c ] again",
                                       "[ action Player ] -> checkpoint",
                                       "[ left Player ] -> restart",
                                       "late [ Player d ] -> checkpoint"};
  Random random(13);
  std::map<std::string, int> counts;
  for (int round = 0; round < 80; ++round) {
    SmallGame game{"", random.one_in(2) ? "pat" : "pdat", kReachTarget};
    for (const std::string& rule : rules) game.rules += random.one_in(2) ? rule + ';' : "";
    for (const char* flag : {"run_rules_on_level_start;", "norestart;", "noundo;"})
      game.prelude += random.one_in(3) ? flag : "";
    const auto level = level_of(game.text());
    const Solution solution = level->solve({});
    ++counts[solution.caveat.empty() ? std::string(word(solution.verdict)) : "going back"];
    std::vector<std::string> played;
    ASSERT_FALSE(solution.verdict == Verdict::unsolvable && can_be_won_within(*level, played, 5))
        << game.text() << testing::PrintToString(played);
  }
  EXPECT_GT(counts["unsolvable"], 10);
  EXPECT_GT(counts["going back"], 3);
}

TEST(Verdicts, ABarredRuleIsNeededOnlyIfTheLevelCanBeWonWithIt) {
  constexpr int kLineOfRule = 32;
  const auto caveat_on = [](const SmallGame& game) {
    const Solution solution =
        level_of(game.text())->scripted().avoiding_rule(kLineOfRule)->solve({});
    EXPECT_EQ(solution.verdict, Verdict::unsolvable);
    return solution.caveat;
  };
  const std::string push = "[ > Player | a ] -> [ > Player | > a ]";
  EXPECT_EQ(caveat_on({push, "pat", "all t on a"}),
            "with the rule on line 32 barred; it can be won with the rule");
  EXPECT_EQ(caveat_on({push, "apt", "all t on a"}),
            "with the rule on line 32 barred; it is unsolvable with the rule too");
  EXPECT_THAT(caveat_on({"[ c ] -> [ d ]", "ptc", kReachTarget, "run_rules_on_level_start"}),
              testing::HasSubstr("fires in the opening turn"));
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

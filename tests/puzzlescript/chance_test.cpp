// Proofs in games that draw at random, beside plain play with many seeds.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <set>

#include "gridproof/tools/audit/analysis.hpp"
#include "support/played_level.hpp"
#include "support/random_games.hpp"

namespace gridproof::test {
namespace {

Solution solution_of(const SmallGame& game) { return level_of(game.text())->solve({}); }

TEST(DrawSequences, VisitsEachLeafOfAnUnevenTreeOnce) {
  script::DrawSequences draws;
  std::vector<std::pair<double, double>> played;
  double total = 0;
  for (bool has_more = true; has_more; has_more = draws.advance()) {
    const double first = draws.choose(3);
    played.emplace_back(first, first == 1 ? -1 : draws.choose(2));
    total += draws.probability();
  }
  EXPECT_EQ(played, (decltype(played){{0, 0}, {0, 1}, {1, -1}, {2, 0}, {2, 1}}));
  EXPECT_DOUBLE_EQ(total, 1);
}

/// The action key takes the crates away, one in each turn of a chain.
const std::string kClearsInAnyOrder =
    "[ action Player ] -> [ Player d ];late random [ d ] [ a ] -> [ d ] [ ] again;";

TEST(Chance, AnOrderThatMakesNoDifferenceDoesNotBlockAProof) {
  const SmallGame game{kClearsInAnyOrder, "paaat", "some Player on t"};
  const Solution solution = solution_of(game);
  EXPECT_EQ(solution.verdict, Verdict::optimal);
  EXPECT_EQ(solution.score.length, 5);
  EXPECT_EQ(solution.caveat, "");
  EXPECT_TRUE(analyse(*level_of(game.text())).is_complete);
  EXPECT_EQ(solution_of({kClearsInAnyOrder, "paabt", "some Player on t"}).verdict,
            Verdict::unsolvable);
}

TEST(Chance, AWinMayLeaveAnyBoard) {
  const std::string scatters =
      "late [ Player t ] [ no Player no cd ] -> [ Player t ] [ random cd ];late [ c ] -> win;";
  EXPECT_EQ(solution_of({scatters + "late [ d | d ] -> win", "p.t"}).verdict, Verdict::optimal);
}

TEST(Chance, OneBadDrawAmongManyBlocksAProof) {
  // The win is lost only if all six cells draw c.
  const SmallGame game{"late [ Player t ] [ no Player no cd ] -> [ Player t ] [ random cd ]",
                       "pt.....", "some d"};
  EXPECT_EQ(solution_of(game).verdict, Verdict::solved);
  EXPECT_FALSE(analyse(*level_of(game.text())).is_complete);
}

TEST(Chance, TooManyOrdersToTryBlockAProof) {
  const Solution solution = solution_of({kClearsInAnyOrder, "paaaaaaaaaaaat", "some Player on t"});
  EXPECT_EQ(solution.verdict, Verdict::solved);
  EXPECT_THAT(solution.caveat, testing::HasSubstr("chance can affect play"));
}

TEST(Chance, ABarredRuleThatOnlySomeDrawsFireBlocksAProof) {
  constexpr int kLineOfRule = 32;
  // Both draws end with an empty cell, but only c gets there by the barred rule.
  const SmallGame game{
      "late [ c ] -> [ ];[ action Player ] [ a ] -> [ Player ] [ random cd ];"
      "late [ d ] -> [ ]",
      "pat", "some Player on t"};
  const auto level = level_of(game.text());
  EXPECT_EQ(level->solve({}).verdict, Verdict::optimal);
  EXPECT_THAT(level->scripted()
                  .avoiding_rule(kLineOfRule)
                  ->solve({{.states = 2000}, Solver::tuned, {}})
                  .verdict,
              testing::AnyOf(Verdict::solved, Verdict::unknown));
}

TEST(Chance, AHintStartsFromThePositionThatThePlayerSees) {
  // The first rule draws in every tick, and the second decides whether the level can be won.
  const SmallGame game{
      "random [ stationary Player ] [ Wall ] -> [ Player ] [ Wall ];"
      "[ action Player | a ] -> [ Player | random cd ]",
      "pat##", "some Player on t;some c", "realtime_interval 1"};
  const auto level = level_of(game.text());
  std::set<bool> seen;
  for (const char* seed : {"a", "b", "c", "d", "e", "f", "g", "h"}) {
    const bool can_win = level->replay(moves_of("A R R"), {.seed = seed}).status == Status::won;
    const Solution hint = level->solve({{.states = 2000}, Solver::tuned, moves_of("A"), seed});
    EXPECT_EQ(has_solution(hint.verdict), can_win) << seed;
    seen.insert(can_win);
  }
  EXPECT_EQ(seen.size(), 2);
}

TEST(Chance, AHintStillFindsThatRestartIsNeeded) {
  // Only a restart can stop the chain before the first rule spoils the win.
  const SmallGame game{
      "[ stationary Player d no t ] -> [ Player c ];"
      "[ action Player no cd no t ] -> [ Player d ] checkpoint again;"
      "random right [ > Player | a ] [ Wall ] -> [ > Player | ] [ Wall ]",
      "pat##", "some Player on t;some d"};
  const Solution hint =
      level_of(game.text())->solve({{.states = 2000}, Solver::tuned, moves_of("L")});
  EXPECT_NE(hint.verdict, Verdict::unsolvable);
  EXPECT_EQ(level_of(game.text())->replay(moves_of("L A restart R R")).status, Status::won);
}

/// Breadth-first search of the whole level with one seed.
struct SeededPlay {
  SeededPlay(const script::Program& program, std::string_view seed, int most_keys) {
    script::Machine machine(program, {seed});
    const auto position = machine.board().position();
    std::set<PositionBits> layer{{position.begin(), position.end()}};
    std::set<PositionBits> seen = layer;
    for (int keys = 1; keys <= most_keys && !fewest_keys; ++keys) {
      for (const PositionBits& parent : std::exchange(layer, {})) {
        for (int key = 0; key < script::kMotions; ++key) {
          machine.board().load(parent);
          const script::Ending ending = machine.press(static_cast<script::Input>(key));
          if (ending == script::Ending::won) fewest_keys = keys;
          if (ending <= script::Ending::rested &&
              seen.emplace(position.begin(), position.end()).second)
            layer.emplace(position.begin(), position.end());
        }
      }
      has_drawn |= !fewest_keys && machine.has_drawn_at_random();
    }
  }

  std::optional<int> fewest_keys;
  bool has_drawn = false;  ///< before the last key
};

SmallGame random_game_of_chance(Random& random) {
  const Choices idioms{
      kClearsInAnyOrder,
      "random down [ ab | no ab no Wall no Player ] -> [ | ab ] again;",
      "late random [ Player | b ] -> [ Player | ] again;",
      "late random [ c ] -> [ d ] again;",
      "late random [ Player c ] [ c no Player ] -> [ c ] [ c Player ];",
      "[ > Player | a ] -> [ > Player | a random cd ];[ a cd ] -> [ b ];",
      "late [ Player t no cd ] -> [ Player t random cd ];",
      "[ action Player | b ] -> [ Player | randomdir b ];",
      "startloop;random [ b no t ] -> [ b t ];endloop;",
      "[ action Player ] -> [ Player d ];late random [ Player d ] [ t ] -> [ Player t ] [ ];",
      "random [ a ] -> [ b ];",
      "random [ t no Player no ab ] -> [ t Wall ];",
      "[ > Player | d ] -> cancel;",
  };
  SmallGame game = random_pushing_game(random);
  if (random.one_in(2)) game.wins = "some Player on t";
  for (int count = random.between(1, 2); count > 0; --count) game.rules += random.pick(idioms);
  return game;
}

TEST(Chance, AProofHoldsForEverySeed) {
  constexpr int kMostKeys = 5;
  Random random(3);
  int proved_despite_draws = 0;
  for (int trial = 0; trial < 400 && !HasFailure(); ++trial) {
    const std::string text = random_game_of_chance(random).text();
    const auto fitting = first_level_of(text);
    if (!fitting || !is_quick(fitting->program)) continue;
    const Solution solution = level_of(text)->solve({{.states = 3000}, Solver::tuned, {}});
    const bool is_optimal = solution.verdict == Verdict::optimal;
    if ((!is_optimal && solution.verdict != Verdict::unsolvable) || !solution.caveat.empty())
      continue;
    const bool is_short = is_optimal && solution.score.length <= kMostKeys;
    for (const std::string_view seed : {"a", "b", "c", "d"}) {
      const SeededPlay play(fitting->program, seed, kMostKeys);
      EXPECT_EQ(play.fewest_keys, is_short ? std::optional(solution.score.length) : std::nullopt)
          << "with the seed " << seed << " in\n"
          << text;
      proved_despite_draws += is_optimal && play.has_drawn ? 1 : 0;
    }
  }
  EXPECT_GT(proved_despite_draws, 40);
}

}  // namespace
}  // namespace gridproof::test

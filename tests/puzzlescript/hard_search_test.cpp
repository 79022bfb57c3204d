// The slice, the estimates and the walks with which hard levels are answered.
#include <gtest/gtest.h>

#include "gridproof/kinds/puzzlescript/compile/compile.hpp"
#include "gridproof/kinds/puzzlescript/fit/slice.hpp"
#include "gridproof/kinds/puzzlescript/fitting.hpp"
#include "gridproof/kinds/puzzlescript/solve/guide.hpp"
#include "support/random_games.hpp"

namespace gridproof::test {
namespace {

const std::string kPushCrate = "[ > Player | a ] -> [ > Player | > a ];";

/// Returns null if the game has too many mistakes.
std::shared_ptr<const puzzlescript::Fitting> fitting_of(const SmallGame& game) {
  puzzlescript::Remarks remarks;
  auto compiled = puzzlescript::compile(game.text(), remarks);
  if (!compiled) return nullptr;
  return puzzlescript::Fitter(std::make_shared<const puzzlescript::Game>(std::move(*compiled)))
      .fit(0, {});
}

/// The estimate for the start, after some keys.
int estimate_of(const SmallGame& game, std::initializer_list<puzzlescript::Input> keys = {}) {
  const auto fitting = fitting_of(game);
  puzzlescript::Machine machine(fitting->program, {});
  for (const puzzlescript::Input key : keys) machine.press(key);
  return puzzlescript::Guide().estimate(machine.board());
}

// The generic solver searches the whole level breadth first, with no slice and no static proof.
TEST(Slice, GivesTheVerdictsOfTheWholeLevel) {
  Random random(2);
  int sliced = 0;
  int won = 0;
  int never_won = 0;
  for (int trial = 0; trial < 900 && !HasFailure(); ++trial) {
    SmallGame game = random_game(random);
    game.wins = random.pick(Choices{"all a on t", "some Player on t", "no b", "some ab on cd",
                                    "no ab on t", "all t on cd", "no Player on t;some d"});
    game.prelude = random.one_in(3) ? "run_rules_on_level_start" : "";
    const auto fitting = fitting_of(game);
    if (!fitting || !is_quick(fitting->program)) continue;
    SCOPED_TRACE(game.text());
    const auto level = level_of(game.text());
    const Solution whole = level->solve({{.states = 150}, Solver::generic, {}});
    if (whole.verdict != Verdict::optimal && whole.verdict != Verdict::unsolvable) continue;
    const Solution tuned = level->solve({{.states = 20'000}, Solver::tuned, {}});
    EXPECT_EQ(tuned.verdict, whole.verdict);
    EXPECT_EQ(tuned.score.length, whole.score.length);

    puzzlescript::Meter meter;
    const bool may_be_won = fitting->reach.may_be_won(*fitting->game);
    sliced += may_be_won && slice(*fitting->game, fitting->reach, meter) ? 1 : 0;
    won += whole.score.length > 1 ? 1 : 0;
    never_won += may_be_won ? 0 : 1;
  }
  EXPECT_GT(sliced, 50);
  EXPECT_GT(won, 20);
  EXPECT_GT(never_won, 20);
}

TEST(Slice, ADrawAmongLookalikesBlocksNoProof) {
  const auto level = level_of(SmallGame{"[ cd ] -> [ random cd ];late [ Player cd ] -> [ cd ]",
                                        "pct ...", "some Player on t"}
                                  .text());
  const Solution solution = level->solve({});
  EXPECT_EQ(solution.verdict, Verdict::optimal);
  EXPECT_EQ(solution.score.length, 4);
}

TEST(Estimates, GoRoundWallsAndGiveEachCrateItsOwnTarget) {
  EXPECT_GT(estimate_of({"", "p#t .#. ...", "some Player on t"}),
            estimate_of({"", "p.t .#. ...", "some Player on t"}));
  EXPECT_GT(estimate_of({kPushCrate, "p....... .ata...t ........", "all a on t"}),
            estimate_of({kPushCrate, "p....... .atat... ........", "all a on t"}));
}

TEST(Estimates, ACrateThatIsStuckOnAnEdgeSeemsLost) {
  const SmallGame game{kPushCrate, ".ap.. ..... ..t.. .....", "all a on t"};
  EXPECT_LT(estimate_of({kPushCrate, "..... .ap.. ..t.. .....", "all a on t"}), kLost);
  EXPECT_EQ(estimate_of({kPushCrate, "..... .ap.. ..t.. .....", "all a on t"},
                        {puzzlescript::Input::left}),
            kLost);
  EXPECT_LT(estimate_of(game), kLost) << "a start that seems lost is not believed";
}

TEST(Estimates, ACrateThatCanBeRemovedNeverSeemsLost) {
  const SmallGame game{kPushCrate + "[ action Player | a ] -> [ Player | ]",
                       "..... .ap.. ..t.. .....", "all a on t"};
  EXPECT_LT(estimate_of(game, {puzzlescript::Input::left}), kLost);
}

TEST(Estimates, FallAsTheRuleThatWinsComesNearer) {
  const SmallGame game{"late [ Player c ] [ Wall ] -> [ Player ] [ b ];late [ b ] -> win",
                       "p...c#"};
  EXPECT_LT(estimate_of(game, {puzzlescript::Input::right}), estimate_of(game));
}

/// Six crates in an open room have far too many positions for a search by single keys.
std::string warehouse() {
  return SmallGame{kPushCrate,
                   "p........... ..a...a..... ....#.....t. .a......#.t. ...#..a...t. "
                   "..a.......t. ....a..#..t. ..........t. ............",
                   "all a on t", "noaction"}
      .text();
}

TEST(Exploration, SolvesALargeLevelInTheSameWayOnAnyNumberOfThreads) {
  const auto level = level_of(warehouse());
  const Solution alone = level->solve({{.states = 40'000}, Solver::tuned, {}});
  EXPECT_EQ(alone.verdict, Verdict::solved);
  EXPECT_LT(alone.lower_bound, 30);
  const Solution shared = level->solve({{.threads = 3, .states = 40'000}, Solver::tuned, {}});
  EXPECT_EQ(shared.moves, alone.moves);
  EXPECT_EQ(shared.effort.expanded, alone.effort.expanded);
}

TEST(Exploration, AKnownSolutionLosesItsDetours) {
  const auto level = level_of(warehouse());
  const MoveList direct = level->solve({{.states = 40'000}, Solver::tuned, {}}).moves;
  MoveList roundabout{"U", "R", "R", "R", "L", "L", "L"};
  roundabout.insert(roundabout.end(), direct.begin(), direct.end());
  const Solution found = level->solve(
      {{.states = 1000, .known_solution = roundabout, .seeks_proof = false}, Solver::tuned, {}});
  EXPECT_EQ(found.verdict, Verdict::solved);
  EXPECT_LE(found.moves.size(), direct.size());
}

}  // namespace
}  // namespace gridproof::test

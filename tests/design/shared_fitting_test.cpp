// One fitting serves all the variations of a level. It must play each as its own fitting does.
#include <gtest/gtest.h>

#include "gridproof/model/variation.hpp"
#include "support/random_games.hpp"

namespace gridproof::test {
namespace {

struct Agreements {
  int solvable = 0;
  int unsolvable = 0;
};

void compare_with_own_fitting(const Draft& draft, Agreements& agreements) {
  const Limits limits{.time = Seconds(0.2), .work = 3000};
  const std::optional<QuickProof> quick = draft.prove_quickly(limits);
  if (!quick || quick->best.verdict == Verdict::unknown) return;
  const auto level = draft.level({});
  const Solution plain = level->solve({limits, Solver::generic, {}});
  if (plain.limit) return;
  SCOPED_TRACE(level->outline().board);
  EXPECT_EQ(quick->best.verdict, plain.verdict);
  EXPECT_EQ(quick->best.moves, plain.moves);
  EXPECT_EQ(draft.is_won_by(plain.moves), has_solution(plain.verdict));
  ++(has_solution(plain.verdict) ? agreements.solvable : agreements.unsolvable);
}

TEST(SharedFitting, AgreesWithEachLevelsOwnOnRandomGames) {
  Random random(17);
  Agreements agreements;
  for (int games = 0; games < 150; ++games) {
    SmallGame game = random_game(random);
    game.wins = random.pick(Choices{"some Player on t", "all a on t", "no b", "some ab on cd"});
    game.prelude =
        random.pick(Choices{"", "", "run_rules_on_level_start", "require_player_movement"});
    SCOPED_TRACE(game.text());
    const Pack pack = load(game.text());
    if (pack.error || game.levels.size() > 30) continue;
    Budget budget({.time = Seconds(0.2)});
    run_within_limits([&] {
      const Origin origin = pack.levels.front()->variable().origin({}, game.text(), budget);
      Random edits(games);
      DraftPtr draft = origin.factory.first_draft(edits);
      for (int tries = 0; tries < 16; ++tries) {
        const DraftPtr edited = draft->edited(edits);
        if (edited) compare_with_own_fitting(*(draft = edited), agreements);
      }
    });
  }
  EXPECT_GT(agreements.solvable, 50);
  EXPECT_GT(agreements.unsolvable, 50);
}

}  // namespace
}  // namespace gridproof::test

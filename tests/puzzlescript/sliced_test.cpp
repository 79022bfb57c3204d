// The bit-sliced search and its pruning, each beside the plain machine on every reachable position.
#include <gtest/gtest.h>

#include <cstdlib>
#include <map>

#include "support/played_level.hpp"
#include "support/random_games.hpp"

namespace gridproof::test {
namespace {

struct SlicedTally {
  int played = 0;
  int won = 0;
  int deferred = 0;
  int restarted = 0;
  int lost = 0;
  int frozen_groups = 0;
  int exact_bounds = 0;
};

void expect_same_lane(const script::SlicedBoard& board,
                      const script::SlicedMachine::Endings& endings, int lane,
                      const PlayedLevel::Result& plain, SlicedTally& tally) {
  tally.deferred += endings.deferred.has(lane) ? 1 : 0;
  tally.restarted += endings.restarted.has(lane) ? 1 : 0;
  if (endings.deferred.has(lane) || endings.restarted.has(lane)) return;
  const script::Ending unless_won =
      endings.rested.has(lane) ? script::Ending::rested : script::Ending::unchanged;
  ASSERT_EQ(endings.won.has(lane) ? script::Ending::won : unless_won, plain.ending);
  PositionBits position(plain.position.size());
  board.read(lane, position);
  ASSERT_EQ(position, plain.position);
  tally.played += endings.rested.has(lane) ? 1 : 0;
  tally.won += endings.won.has(lane) ? 1 : 0;
}

void expect_same_play(const PlayedLevel& level, bool is_wide, SlicedTally& tally) {
  script::SlicedBoard board(level.program, is_wide, *std::pmr::get_default_resource());
  script::SlicedMachine machine(board, level.options);
  level.load_into(board);
  const auto count = static_cast<int>(level.positions.size());
  for (int key = 0; key < script::kMotions; ++key) {
    board.revert();
    const auto endings = machine.press(static_cast<script::Input>(key), Lanes::first(count));
    for (int lane = 0; lane < count && !testing::Test::HasFailure(); ++lane) {
      SCOPED_TRACE(testing::Message() << "key " << key << ", position " << lane);
      expect_same_lane(board, endings, lane, level.results[key][lane], tally);
    }
  }
}

void expect_no_win_pruned(const PlayedLevel& level, const script::Reach& reach,
                          SlicedTally& tally) {
  if ((level.program.commands & script::kRestart) != 0) return;
  script::Meter meter;
  const script::DeadEnds dead_ends = find_dead_ends(level.program.game, reach, meter);
  script::SlicedBoard board(level.program, false, *std::pmr::get_default_resource());
  level.load_into(board);
  const std::vector<int> keys = level.keys_to_win();
  std::map<int, Lanes> pruned;
  const auto is_pruned = [&](int lane, int keys_left) {
    if (!pruned.contains(keys_left)) pruned[keys_left] = dead_lanes(board, dead_ends, keys_left);
    return pruned[keys_left].has(lane);
  };
  for (int lane = 0; lane < std::ssize(keys); ++lane) {
    tally.lost += is_pruned(lane, kLost - 1) ? 1 : 0;
    if (keys[lane] == kLost) continue;
    ASSERT_FALSE(is_pruned(lane, keys[lane])) << "position " << lane << " wins in " << keys[lane];
    tally.exact_bounds += keys[lane] > 1 && is_pruned(lane, keys[lane] - 1) ? 1 : 0;
  }
  tally.frozen_groups += static_cast<int>(dead_ends.frozen_groups.size());
}

TEST(SlicedMachine, PlaysRandomRulesAsThePlainOneDoes) {
  Random random(3);
  SlicedTally tally;
  for (int trial = 0; trial < 700 && !HasFailure(); ++trial) {
    const std::string text = random_game_to_win(random).text();
    const auto fitting = first_level_of(text);
    if (!fitting || !is_quick(fitting->program)) continue;
    SCOPED_TRACE(text);
    const script::Machine::Options options{
        .seed = "1", .hides_changes = random.one_in(5), .fears_ticks = random.one_in(8)};
    expect_same_play({fitting->program, options, 70}, trial % 2 == 0 && has_wide_vectors(), tally);
  }
  EXPECT_GT(tally.played, 10'000);
  EXPECT_GT(tally.won, 1000);
  EXPECT_GT(tally.deferred, 1000);
  EXPECT_GT(tally.restarted, 50);
}

TEST(DeadEnds, NeverPruneAWin) {
  Random random(4);
  SlicedTally tally;
  for (int trial = 0; trial < 700 && !HasFailure(); ++trial) {
    const std::string text =
        (trial % 4 == 0 ? random_game_to_win(random) : random_pushing_game(random)).text();
    const auto fitting = first_level_of(text);
    if (!fitting || !is_quick(fitting->program)) continue;
    SCOPED_TRACE(text);
    expect_no_win_pruned({fitting->program, {"1"}, Lanes::kCount / 2}, fitting->reach, tally);
  }
  EXPECT_GT(tally.lost, 5000);
  EXPECT_GT(tally.frozen_groups, 100);
  EXPECT_GT(tally.exact_bounds, 500);
}

TEST(DeadEnds, AMotionThatOutlivesItsObjectMovesAnother) {
  // One key takes the player two cells, as it steps onto the motion that the removed a has left.
  const auto fitting = first_level_of(
      SmallGame{"[ > Player | a ] -> [ > Player | > a ];[ > a ] -> [ > b ];[ b ] -> [ no b ]",
                "p.a.t", "all Player on t"}
          .text());
  SlicedTally tally;
  const PlayedLevel level(fitting->program, {}, 100);
  EXPECT_LE(level.keys_to_win().front(), 4);
  expect_no_win_pruned(level, fitting->reach, tally);
}

TEST(SlicedMachine, PlaysAndPrunesPublishedGames) {
  const char* const data = std::getenv("GRIDPROOF_TEST_DATA");  // NOLINT(concurrency-mt-unsafe)
  if (data == nullptr) GTEST_SKIP() << "GRIDPROOF_TEST_DATA is not set";
  SlicedTally tally;
  for (const auto& file : files_in(std::filesystem::path(data) / "puzzlescript/games", ".txt")) {
    SCOPED_TRACE(file.string());
    const auto fitting = first_level_of(contents_of(file));
    if (!fitting || script::SlicedBoard::bytes_for(fitting->program) > 4 << 20) continue;
    const PlayedLevel level(fitting->program, {"1"}, 100);
    expect_same_play(level, has_wide_vectors(), tally);
    expect_no_win_pruned(level, fitting->reach, tally);
  }
  EXPECT_GT(tally.played, 10'000);
}

TEST(SlicedCodec, EveryPositionComesBackWholeOrIsRefused) {
  Random random(5);
  int with_variants = 0;
  int overflows = 0;
  for (int trial = 0; trial < 150 && !HasFailure(); ++trial) {
    const std::string text = random_game(random).text();
    const auto fitting = first_level_of(text);
    if (!fitting || !is_quick(fitting->program)) continue;
    SCOPED_TRACE(text);
    const PlayedLevel level(fitting->program, {"1"}, 150);
    const auto count = static_cast<int>(level.positions.size());
    const int samples = random.between(1, count);
    const script::KeyFormat format(level.program, std::span(level.positions).first(samples), 0);
    script::SlicedBoard board(level.program, trial % 2 == 0 && has_wide_vectors(),
                              *std::pmr::get_default_resource());
    script::SlicedCodec codec(format, board);
    level.load_into(board);
    const Lanes overflowing = codec.pack().overflowing & Lanes::first(count);
    EXPECT_FALSE((overflowing & Lanes::first(samples)).any());
    codec.unpack(count);
    (Lanes::first(count) & ~overflowing).for_each([&](int lane) {
      PositionBits position(level.program.board_words());
      board.read(lane, position);
      EXPECT_EQ(position, level.positions[lane]);
    });
    with_variants += format.layout.has_variants() ? 1 : 0;
    overflows += overflowing.any() ? 1 : 0;
  }
  EXPECT_GT(with_variants, 10);
  EXPECT_GT(overflows, 3);
}

// The generic solver is a plain breadth-first search, which prunes nothing.
TEST(SlicedSearch, GivesTheGenericVerdictsOnAnyThreads) {
  Random random(6);
  int large = 0;
  while (large < 12 && !HasFailure()) {
    SmallGame game = random_pushing_game(random);
    game.levels = replaced(game.levels, " ", ". ") + ".....";
    const auto fitting = first_level_of(game.text());
    if (!fitting || !is_quick(fitting->program)) continue;
    SCOPED_TRACE(game.text());
    const auto level = level_of(game.text());
    const Solution plain = level->solve({{.states = 5000}, Solver::generic, {}});
    if (plain.limit || !plain.caveat.empty() || plain.effort.expanded < 1000) continue;
    const Solution wide = level->solve({{}, Solver::tuned, {}});
    const Solution portable = level->solve({{.threads = 3}, Solver::portable, {}});
    EXPECT_EQ(wide.verdict, plain.verdict);
    EXPECT_EQ(wide.score.length, plain.score.length);
    EXPECT_EQ(portable.moves, wide.moves);
    EXPECT_EQ(portable.effort.expanded, wide.effort.expanded);
    large += wide.effort.expanded > 1000 ? 1 : 0;
  }
}

}  // namespace
}  // namespace gridproof::test

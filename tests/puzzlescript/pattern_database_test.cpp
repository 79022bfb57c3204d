// Pattern databases, beside the plain machine on every reachable position.
#include <gtest/gtest.h>

#include <cstdlib>

#include "gridproof/kinds/puzzlescript/fit/slice.hpp"
#include "support/played_level.hpp"
#include "support/random_games.hpp"

namespace gridproof::test {
namespace {

using Objects = script::PatternDatabase::Objects;

/// A level's two databases.
struct Databases {
  static constexpr std::int64_t kAmpleTime = 100'000'000;

  Databases(const script::Program& level, const script::Reach& reach)
      : program(level),
        abstraction(find_abstraction(level.game, reach, reach.start, kAmpleTime, meter)) {}

  /// The bound of each position, or none if there is no such database.
  std::vector<int> bounds(const PlayedLevel& level, Objects objects) {
    if (!abstraction) return {};
    const auto database =
        script::PatternDatabase::build(program.game, *abstraction, objects, kAmpleTime, meter);
    if (!database) return {};
    std::vector<int> all;
    for (const PositionBits& position : level.positions) {
      const auto players = numbers_in(position, abstraction->players);
      EXPECT_LE(players.size(), 1);
      all.push_back(database->keys_to_win(players.empty() ? 0 : players.front(),
                                          numbers_in(position, abstraction->objects)));
    }
    // The sliced form gives the same, unless a position has too many objects for it.
    script::SlicedBoard board(program, false, *std::pmr::get_default_resource());
    level.load_into(board);
    std::vector<int> sliced(all.size());
    look_up(board, *abstraction, *database, sliced);
    for (std::size_t at = 0; at < all.size(); ++at) {
      const bool has_few = numbers_in(level.positions[at], abstraction->objects).size() <= 13;
      EXPECT_TRUE(has_few ? sliced[at] == all[at] : sliced[at] <= all[at]) << "position " << at;
    }
    return all;
  }

  std::vector<script::Origin> numbers_in(const PositionBits& position,
                                         const script::Placements& placements) const {
    std::vector<script::Origin> numbers;
    for (std::size_t number = 1; number < placements.size(); ++number) {
      const script::PlaneId plane = program.plane_of[placements[number].object];
      const PositionBits& planes = plane < program.changing ? position : program.memory;
      if (test_bit(&planes[plane * program.words], placements[number].cell))
        numbers.push_back(static_cast<script::Origin>(number));
    }
    return numbers;
  }

  const script::Program& program;
  script::Meter meter;
  std::optional<script::Abstraction> abstraction;
};

struct PatternTally {
  int lost = 0;
  int exact = 0;
  int better_with_pairs = 0;
};

/// A bound that is 1 before a win, and that no key lowers by more than 1, is never too great.
void expect_consistent(const PlayedLevel& level, const std::vector<int>& bounds) {
  // A search leaves out the keys that restart.
  const bool can_restart = (level.program.commands & script::kRestart) != 0;
  for (int key = 0; key < script::kMotions; ++key) {
    for (std::size_t at = 0; at < bounds.size(); ++at) {
      const PlayedLevel::Result& result = level.results[key][at];
      const bool wins = result.ending == script::Ending::won;
      if (can_restart && result.position == level.positions.front()) continue;
      const int of_next = result.next ? bounds[*result.next] : kLost;
      const int after = wins ? 0 : of_next;
      ASSERT_TRUE(after == kLost || bounds[at] <= after + 1)
          << "key " << key << " in position " << at << ": " << bounds[at] << " falls to " << after;
    }
  }
}

void expect_sound_bounds(const script::Program& program, const script::Reach& reach,
                         script::Machine::Options options, std::size_t most, PatternTally& tally) {
  const bool can_restart = (program.commands & script::kRestart) != 0;
  if (can_restart &&
      ((program.commands & script::kCheckpoint) != 0 || program.game.runs_rules_on_start))
    return;
  const PlayedLevel level(program, options, most);
  Databases databases(program, reach);
  const std::vector<int> singles = databases.bounds(level, Objects::one);
  const std::vector<int> pairs = databases.bounds(level, Objects::two);
  expect_consistent(level, singles);
  expect_consistent(level, pairs);
  const std::vector<int> keys = level.keys_to_win();
  for (std::size_t at = 0; at < std::min(singles.size(), pairs.size()); ++at) {
    EXPECT_GE(pairs[at], singles[at]);
    tally.lost += pairs[at] == kLost ? 1 : 0;
    tally.exact += pairs[at] == keys[at] && keys[at] > 2 && keys[at] != kLost ? 1 : 0;
    tally.better_with_pairs += pairs[at] > singles[at] ? 1 : 0;
  }
}

/// Checks the whole level, and its slice if it has one.
void expect_sound_bounds(const script::Fitting& fitting, std::size_t most, PatternTally& tally) {
  expect_sound_bounds(fitting.program, fitting.reach, {"1"}, most, tally);
  script::Meter meter;
  if (const auto sliced = slice(*fitting.game, fitting.reach, meter)) {
    expect_sound_bounds(script::Program(*fitting.game, *sliced), *sliced,
                        {.seed = "1", .hides_changes = true}, most, tally);
  }
}

/// Random rules seldom do what designers' rules do, so some of those are mixed in.
SmallGame random_game_with_idioms(Random& random) {
  const Choices idioms{
      "[ > Player | ab ] -> [ > Player | > ab ];",
      "[ > Player | a ] -> [ > Player | > a ];[ > a | a ] -> [ > a | > a ];",
      "[ < Player | b ] -> [ < Player | < b ];",
      "[ > Player | a | no ab no Wall ] -> [ | Player | a ];",
      "[ > Player | b ] -> [ b | Player ];",
      "[ > Player | ... | a ] -> [ > Player | ... | > a ];",
      ("rigid [ > Player | b ] -> [ > Player | > b ];"
       "+ rigid [ moving b | b ] -> [ moving b | moving b ];"),
      "[ > Player | c ] -> [ Player | c ];",
      "[ > ab | c ] -> cancel;",
      "late [ Player c ] -> restart;",
      "late [ Player c ] -> [ c ];",
      "late [ Player b ] -> [ Player ];late [ Player c ] -> [ Player ];",
      "late [ a t ] -> [ b t ];late [ b no t ] -> [ a ];",
      "[ > a | a ] -> [ | a ];",
      "[ a | | a ] -> [ | a | ];",
      "[ action Player t ] [ t no Player no ab ] -> [ t ] [ t Player ];",
      "[ action Player ] [ a ] -> [ a ] [ Player ];",
      ("[ > Player | a ] -> [ > Player | a d ];[ Player | a d ] -> [ Player | > a ];"
       "late [ d ] -> [];"),
      "down [ stationary ab | no ab no Wall ] -> [ > ab | ] again;",
      "late down [ Player | no ab no Wall ] -> [ | Player ];",
      "random [ Player | b ] -> [ Player | ];",
      "startloop;[ a c ] -> [ b c ];[ b | t ] -> [ | b t ];endloop;",
      "late [ Player t ] [ a ] -> win;",
      "late [ Player t ] -> [ Player t d ];",
  };
  SmallGame game = random_pushing_game(random);
  if (random.one_in(2)) game.rules.clear();
  for (int count = random.between(1, 4); count > 0; --count)
    game.rules += random.one_in(6) ? random_rule(random, 8) : random.pick(idioms);
  if (random.one_in(4)) game.wins = random.pick(Choices{"some d", "no c", "no a;all Player on t"});
  if (random.one_in(8)) game.levels = replaced(game.levels, "#", "p");
  return game;
}

TEST(PatternDatabase, NeverExceedsTheKeysThatWin) {
  Random random(7);
  PatternTally tally;
  for (int trial = 0; trial < 800 && !HasFailure(); ++trial) {
    const std::string text =
        (trial % 5 == 0 ? random_game_to_win(random) : random_game_with_idioms(random)).text();
    const auto fitting = first_level_of(text);
    if (!fitting || !is_quick(fitting->program)) continue;
    SCOPED_TRACE(text);
    expect_sound_bounds(*fitting, Lanes::kCount / 2, tally);
  }
  EXPECT_GT(tally.lost, 5000);
  EXPECT_GT(tally.exact, 500);
  EXPECT_GT(tally.better_with_pairs, 500);
}

TEST(PatternDatabase, HoldsInPublishedGames) {
  const char* const data = std::getenv("GRIDPROOF_TEST_DATA");  // NOLINT(concurrency-mt-unsafe)
  if (data == nullptr) GTEST_SKIP() << "GRIDPROOF_TEST_DATA is not set";
  PatternTally tally;
  for (const auto& file : files_in(std::filesystem::path(data) / "puzzlescript/games", ".txt")) {
    SCOPED_TRACE(file.string());
    const auto fitting = first_level_of(contents_of(file));
    if (!fitting || script::SlicedBoard::bytes_for(fitting->program) > 1 << 20) continue;
    expect_sound_bounds(*fitting, 100, tally);
  }
  EXPECT_GT(tally.exact, 100);
}

/// The bounds at the start, from single objects and from pairs.
std::pair<int, int> bounds_at_start(const SmallGame& game) {
  const auto fitting = first_level_of(game.text());
  const PlayedLevel level(fitting->program, {}, 1);
  Databases databases(fitting->program, fitting->reach);
  return {databases.bounds(level, Objects::one).at(0), databases.bounds(level, Objects::two).at(0)};
}

TEST(PatternDatabase, KnowsWhatTheRulesForce) {
  const std::string push = "[ > Player | a ] -> [ > Player | > a ];";
  const std::string collect = "late [ Player c ] -> [ Player ];";
  const std::string water = "[ > Player | t ] -> cancel;";
  // The player must first walk round the crate, or fetch from both ends, or keep out of the water.
  EXPECT_EQ(bounds_at_start({push, "..... .apt.", "all a on t"}), std::pair(6, 6));
  EXPECT_EQ(bounds_at_start({collect, "c..p..c", "no c"}), std::pair(3, 8));  // par is 9
  EXPECT_EQ(bounds_at_start({water + "late [ Player c ] -> win", "ptc ..."}), std::pair(4, 4));
  // It takes a key to get into the crate's row, and then two to pull the crate from afar.
  EXPECT_EQ(bounds_at_start(
                {"[ < Player | ... | a ] -> [ Player | ... | < a ]", "p.... ..t.a", "all a on t"}),
            std::pair(3, 3));
  // The player is on the wrong side, and the two crates are in each other's way.
  EXPECT_EQ(bounds_at_start({push, "tpa..", "all a on t"}), std::pair(kLost, kLost));
  EXPECT_EQ(bounds_at_start({push, "pa.a.t.t", "all a on t"}).second, kLost);
}

// Each subset of the 12 coins is a position, so a search without a bound needs most of them.
TEST(PatternDatabase, SavesMostOfAProofOnAnyThreads) {
  const auto level = level_of(SmallGame{
      "late [ Player c ] -> [ Player ]",
      "c.......c.......c .c.c.........c.c. ........p........ ..c...c...c...c.. c...............c",
      "no c"}
                                  .text());
  const Solution plain = level->solve({{}, Solver::generic, {}});
  const Solution wide = level->solve({{}, Solver::tuned, {}});
  const Solution portable = level->solve({{.threads = 3}, Solver::portable, {}});
  EXPECT_EQ(wide.verdict, Verdict::optimal);
  EXPECT_EQ(wide.score.length, plain.score.length);
  EXPECT_LT(2 * wide.effort.expanded, plain.effort.expanded);
  EXPECT_EQ(portable.moves, wide.moves);
  EXPECT_EQ(portable.effort.expanded, wide.effort.expanded);
}

}  // namespace
}  // namespace gridproof::test

// What a limit stops, and what a search still has when it is stopped or starts again.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <atomic>

#include "gridproof/api/responder.hpp"
#include "gridproof/formats/read_pack.hpp"
#include "gridproof/kinds/all.hpp"
#include "gridproof/kinds/puzzlescript/compile/compile.hpp"
#include "gridproof/kinds/puzzlescript/fitting.hpp"
#include "gridproof/kinds/puzzlescript/solve/search_start.hpp"
#include "gridproof/search/algorithms/shortest.hpp"
#include "support/games.hpp"
#include "support/json_lines.hpp"

namespace gridproof::test {
namespace {

using testing::HasSubstr;

/// A room that takes 26 moves to cross, with crates to make a proof slow, and one more thing.
std::string crate_room(const std::string& rule, char thing, Cell place) {
  constexpr int kSide = 14;
  std::vector<std::string> rows{"p", ".a.a.a", "..a.a", ".a.a"};
  rows.resize(kSide);
  std::string level;
  for (std::string& row : rows) row.resize(kSide, '.');
  rows.back().back() = 't';
  rows[place.row][place.col] = thing;
  for (const std::string& row : rows) level += row + ' ';
  return SmallGame{"[ > Player | a ] -> [ > Player | > a ];" + rule, level, "some Player on t",
                   "noaction"}
      .text();
}

/// Fourteen moves from the start, the whole board fills with something that no sample has shown.
std::string overflowing_room() {
  return crate_room("late [ Player d ] [ no cd ] -> [ Player d ] [ c ]", 'd', {1, 13});
}

std::shared_ptr<const puzzlescript::Fitting> fit_first_level(const std::string& text) {
  puzzlescript::Remarks remarks;
  auto game = puzzlescript::compile(text, remarks);
  if (!game) throw std::runtime_error("the game does not compile");
  puzzlescript::Fitter fitter(std::make_shared<const puzzlescript::Game>(std::move(*game)));
  return fitter.fit(0, {});
}

TEST(KeyOverflow, ComesAfterASolutionAndLosesNeitherItNorTheBound) {
  using namespace puzzlescript;  // NOLINT(*-using-namespace)
  const auto fitting = fit_first_level(overflowing_room());
  Session session(fitting->program, {});
  MoveList round_the_edge(13, "D");
  round_the_edge.resize(26, "R");
  Budget budget({.states = 120'000, .known_solution = round_the_edge});
  Outcome<Input> outcome;
  std::vector<SearchProgress> at_each_start;
  SearchStart(session.machine().board(), {}, false)
      .search(Solver::tuned, budget, [&](const PlaySpace& space) {
        at_each_start.push_back(outcome);
        improve_outcome(space, space.start(), budget, {.proof_share = 24}, outcome);
      });
  ASSERT_GE(at_each_start.size(), 2);
  EXPECT_EQ(at_each_start.back().upper_bound, 26);
  EXPECT_GT(at_each_start.back().lower_bound, 5);
  EXPECT_EQ(outcome.moves.size(), 26);
  EXPECT_GE(outcome.lower_bound, 14);
}

TEST(PlaySpace, AStateThatIsKeptStaysAsItWas) {
  using namespace puzzlescript;  // NOLINT(*-using-namespace)
  const auto fitting = fit_first_level(overflowing_room());
  Session session(fitting->program, {});
  Budget budget;
  SearchStart(session.machine().board(), {}, false)
      .search(Solver::tuned, budget, [](const PlaySpace& space) {
        const auto key_of = [&](const PlaySpace::State& state) {
          std::vector<std::uint8_t> key(space.key_size() + 8);
          space.pack(state, std::span(key).first(space.key_size()));
          return key;
        };
        std::vector<PlaySpace::State> kept;
        std::vector<std::vector<std::uint8_t>> keys;
        space.for_each_move(space.start(), [&](Input, const PlaySpace::State& next) {
          kept.push_back(next);
          keys.push_back(key_of(next));
        });
        ASSERT_EQ(keys.size(), 2);
        const auto unpacked = [&](int index) {
          return space.unpack(std::span(keys[index]).first(space.key_size()));
        };
        const std::array again{unpacked(0), unpacked(1)};
        EXPECT_NE(keys[0], keys[1]);
        for (const int index : {0, 1}) {
          EXPECT_EQ(key_of(kept[index]), keys[index]);
          EXPECT_EQ(key_of(again[index]), keys[index]);
        }
      });
}

TEST(KeyOverflow, ALevelStoppedSoonAfterOneIsStillSolved) {
  // With the command, no bound on the distance ends the search early.
  const auto level =
      level_of(replaced(overflowing_room(), "late [", "late [ Player t ] -> win\nlate ["));
  int solutions = 0;
  const Solution solution = level->solve(
      {{.states = 110'000, .on_solution = [&](auto&&...) { ++solutions; }}, Solver::tuned, {}});
  EXPECT_EQ(solution.verdict, Verdict::solved);
  EXPECT_GE(solution.lower_bound, 14);
  EXPECT_EQ(solutions, 1);
}

TEST(DistanceBound, ProvesAStraightWalkPastManyCrates) {
  const auto level = level_of(crate_room("", 'd', {1, 13}));
  const Solution solution = level->solve({{.states = 110'000}, Solver::tuned, {}});
  EXPECT_EQ(solution.verdict, Verdict::optimal);
  EXPECT_EQ(solution.score.length, 26);
}

TEST(FarChance, AnySolutionIsStillFoundAndHasItsCaveat) {
  const auto level = level_of(
      crate_room("[ > Player | t ] [ b ] -> [ > Player | t ] [ randomdir b ]", 'b', {13, 0}));
  const Solution any = level->solve({{.takes_any = true, .states = 100'000}, Solver::tuned, {}});
  EXPECT_EQ(any.verdict, Verdict::solved);
  EXPECT_THAT(any.caveat, HasSubstr("chance can affect play"));
  EXPECT_THAT(any.lower_bound, testing::AllOf(testing::Gt(5), testing::Le(26)));
}

TEST(Responder, TellsOfEachBetterSolutionBeforeTheSearchEnds) {
  for (const std::string& file : {overflowing_room(), contents_of("bench/levels/hard.vxl")}) {
    std::vector<json> heard;
    api::Responder responder([&](const std::string& message) {
      if (const json progress = json::parse(message); progress.contains("best"))
        heard.push_back(progress["best"]);
    });
    const json last = json::parse(responder.respond(R"({"ask": "solve", "states": 70000})", file));
    ASSERT_FALSE(heard.empty());
    EXPECT_EQ(heard.back()["verdict"], "solved");
    EXPECT_EQ(heard.back()["moves"], last["moves"]);
  }
}

/// Once fitted, each of its rules has a plane of the large level for every direction and key.
std::string game_of_many_rules() {
  std::string rules;
  for (int i = 0; i < 400; ++i) rules += "[ a | no c ] -> [ a | c ];";
  std::string level = "p.t" + std::string(197, '.');
  for (int row = 1; row < 200; ++row) level += row == 9 ? " ..a." : " .";
  return SmallGame{rules, level, "some Player on t"}.text();
}

TEST(Fitting, StopsAtEachLimitBeforeAnySearch) {
  const std::string game = game_of_many_rules();
  const std::atomic<bool> is_cancelled = true;
  for (const auto& [limits, limit] :
       std::vector<std::pair<Limits, Limit>>{{{.memory = 1 << 20}, Limit::memory},
                                             {{.time = Seconds(0)}, Limit::time},
                                             {{.cancelled = &is_cancelled}, Limit::cancelled}}) {
    Budget budget(limits);
    const auto level = level_of(game);
    EXPECT_EQ(run_within_limits([&] { level->replay({}, {.budget = &budget}); }), limit);
    const Solution solution = level->solve({limits, Solver::tuned, {}});
    EXPECT_EQ(solution.verdict, Verdict::unknown);
    EXPECT_EQ(solution.limit, limit);
  }
}

TEST(Fitting, KeepsTheWholeProcessWithinItsMemory) {
#ifdef GRIDPROOF_SANITIZED
  GTEST_SKIP() << "a sanitizer takes memory of its own";
#endif
  const Scratch scratch;
  const std::string game = scratch.write("game.txt", game_of_many_rules());
  for (const char* words : {"solve", "solve --after R", "analyse --needs", "check --update"}) {
    std::vector<std::string> arguments = moves_of(words);
    arguments.insert(arguments.end(), {game, "--memory", "24M"});
    const Result result = run(arguments);
    EXPECT_LT(result.peak_megabytes, 24) << words;
    EXPECT_THAT(result.out, testing::ContainsRegex("memory limit|no solution known")) << words;
  }
}

/// One line that expands to 32,768 rules.
std::string game_that_expands() {
  const std::string cells = "[ ac | ac | ac | ac | ac | ac | ac | ac | ac | ac | ac | ac | ac ]";
  return SmallGame{cells + " -> " + replaced(cells, "[ ac", "[ t"), "p.t", "some Player on t"}
      .text();
}

TEST(Compiling, StopsAtEachLimitAndLeavesTheLevelsUnknown) {
  for (const auto& [limits, limit] : std::vector<std::pair<Limits, Limit>>{
           {{.memory = 1 << 20}, Limit::memory}, {{.time = Seconds(0)}, Limit::time}}) {
    const Pack pack = read_pack(game_that_expands(), all_kinds(), limits);
    EXPECT_EQ(pack.limit, limit);
    ASSERT_EQ(pack.levels.size(), 1);
    const Solution solution = pack.levels[0]->solve({});
    EXPECT_EQ(solution.verdict, Verdict::unknown);
    EXPECT_EQ(solution.limit, limit);
  }
}

TEST(Compiling, KeepsTheWholeProcessWithinItsMemoryAndStoresNoBaseline) {
#ifdef GRIDPROOF_SANITIZED
  GTEST_SKIP() << "a sanitizer takes memory of its own";
#endif
  const Scratch scratch;
  const std::string game = scratch.write("game.txt", game_that_expands());
  for (const char* words : {"solve", "solve --after R", "analyse --needs", "check --update"}) {
    std::vector<std::string> arguments = moves_of(words);
    arguments.insert(arguments.end(), {game, "--memory", "24M"});
    const Result result = run(arguments);
    EXPECT_LT(result.peak_megabytes, 24) << words;
    EXPECT_EQ(result.code, 3) << words;
    EXPECT_THAT(result.out + result.err, HasSubstr("memory limit")) << words;
  }
  EXPECT_FALSE(std::filesystem::exists(game + ".baseline.json"));
}

TEST(GameLevels, HaveTheNamesThatAForkGivesThem) {
  const std::string game = SmallGame{"", "p.t", "some Player on t", "level_select"}.text();
  EXPECT_EQ(level_of(replaced(game, "LEVELS\n", "LEVELS\nlevel First steps\n"))->name(),
            "First steps");
}

}  // namespace
}  // namespace gridproof::test

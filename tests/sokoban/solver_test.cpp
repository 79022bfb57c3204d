#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cstdlib>

#include "gridproof/base/text.hpp"
#include "gridproof/model/stored_solution.hpp"
#include "support/levels.hpp"
#include "twins/sokoban.hpp"

namespace gridproof::test {
namespace {

#ifdef GRIDPROOF_SANITIZED
constexpr int kOneIn = 20;  // of the levels
#else
constexpr int kOneIn = 1;
#endif

SolveOptions under(Metric metric, Limits limits = {}, Solver solver = Solver::tuned) {
  return {.limits = std::move(limits), .solver = solver, .after = {}, .metric = metric};
}

/// Two rooms of boxes with a passage between them, which is far beyond a proof.
constexpr std::string_view kLargeLevel = R"(
##################
#     #####      #
# $ $ #####  ... #
#  $         ... #
# $ $ ## ##  ... #
#  $  ## ##  ... #
# $ $ ## #########
### ####  $  $   #
#   $       $    #
#  @  ####       #
##################
)";

TEST(SokobanSolver, BothMetricsAgreeWithTheTwinFromAnyPosition) {
  Random random(3);
  int differing = 0;
  for (int count = 0; count < 60 / kOneIn; ++count) {
    const auto positions =
        twin::NaiveSokoban::random(random, {6, 7}, random.between(2, 3)).reachable(5000);
    const auto wins = twin::NaiveSokoban::winnable(positions);
    for (const auto& [position, cost] : positions) {
      if (!random.one_in(wins.contains(position) ? 20 : 200)) continue;
      SCOPED_TRACE(position.as_text());
      const auto level = level_of(position.as_text());
      const Solution by_moves = level->solve(under(Metric::moves));
      for (const Solver solver : {Solver::tuned, Solver::generic}) {
        const Solution by_pushes = level->solve(under(Metric::pushes, {}, solver));
        ASSERT_EQ(by_pushes.verdict,
                  wins.contains(position) ? Verdict::optimal : Verdict::unsolvable);
        ASSERT_EQ(by_moves.verdict, by_pushes.verdict);
        if (!wins.contains(position)) continue;
        EXPECT_EQ(by_moves.score.length, wins.at(position).moves);
        EXPECT_EQ(by_pushes.score.pushes, wins.at(position).pushes);
        EXPECT_EQ(by_pushes.lower_bound, wins.at(position).pushes);
        differing += by_moves.score.pushes != by_pushes.score.pushes ? 1 : 0;
      }
    }
  }
  EXPECT_TRUE(differing > 0 || kOneIn > 1);
}

TEST(SokobanSolver, WithNoProofItStillWinsSmallLevelsAndClaimsNoMoreThanItsBound) {
  Random random(4);
  for (int count = 0; count < 40 / kOneIn; ++count) {
    const auto start = twin::NaiveSokoban::random(random, {6, 7}, 3);
    const auto wins = twin::NaiveSokoban::winnable(start.reachable(10'000));
    if (!wins.contains(start)) continue;
    const Solution found =
        level_of(start.as_text())->solve(under(Metric::moves, {.seeks_proof = false}));
    EXPECT_EQ(found.score.length, wins.at(start).moves) << start.as_text();
    EXPECT_LE(found.lower_bound, wins.at(start).pushes);
  }
}

TEST(SokobanSolver, ALargeLevelIsSolvedAndThenShortenedTheSameWayEveryTime) {
  if (kOneIn > 1) GTEST_SKIP() << "it takes over a minute, and the next test runs the same code";
  const auto level = level_of(kLargeLevel);
  for (const Metric metric : {Metric::moves, Metric::pushes}) {
    std::vector<int> costs;
    const auto note_cost = [&](const MoveList& moves, const Progress&) {
      costs.push_back(level->replay(moves).score.cost(metric));
    };
    const Solution found = level->solve(under(metric, {.work = 400'000, .on_solution = note_cost}));
    ASSERT_TRUE(has_solution(found.verdict));
    EXPECT_GT(costs.size(), 1);
    EXPECT_TRUE(std::ranges::is_sorted(costs, std::greater()));
    EXPECT_EQ(costs.back(), found.score.cost(metric));
    EXPECT_THAT(found.lower_bound, testing::AllOf(testing::Gt(100), testing::Le(costs.back())));
    EXPECT_EQ(level->solve(under(metric, {.threads = 2, .work = 400'000})).moves, found.moves);
  }
}

TEST(SokobanSolver, AStoredSolutionIsAStartAndAWrongOneIsNot) {
  const Solution first = level_of(kLargeLevel)->solve(under(Metric::moves, {.takes_any = true}));
  std::string lurd;
  for (const std::string& move : first.moves) lurd += move;
  const auto with_stored = [](const std::string& moves) {
    return level_of(std::string(kLargeLevel) + "Solution\n" + moves)
        ->solve(under(Metric::moves, {.states = 1}));
  };
  EXPECT_EQ(with_stored(lurd).verdict, Verdict::solved);
  EXPECT_LE(with_stored(lurd).score.length, first.score.length);
  EXPECT_EQ(with_stored(lurd.substr(1)).verdict, Verdict::unknown);
}

TEST(SokobanSolver, AThousandBoxesLoadAndReplay) {
  // Each of 20 galleries has 50 boxes in niches, and the player pushes them in passing.
  std::string text = "100#|#@97-#";
  std::string moves;
  for (int gallery = 0; gallery < 20; ++gallery) {
    text += "|#-50$48#|#-50.48#|#-98#|#98-#";
    moves += "50(rDu)50l4d";
  }
  text += "|17(#-98#|)100#\n" + moves;
  const auto level = level_of(text);
  ASSERT_FALSE(level->mistake());
  EXPECT_EQ(level->draw({}, View::position).size(), (Size{100, 100}));
  const StoredSolution stored = check_stored_solutions(*level).at(0);
  EXPECT_TRUE(stored.wins());
  EXPECT_EQ(stored.replay.score.pushes, 1000);
  const Solution best = level->solve(under(Metric::pushes));
  EXPECT_EQ(best.verdict, Verdict::optimal);
  EXPECT_EQ(best.lower_bound, 1000);
}

TEST(SokobanSolver, AnEasyLevelOfManyBoxesIsProvedWithLittleWork) {
  const auto level = level_of("42#|#@39-#|10(#20(-$)#|#20(-.)#|#40-#|)42#");
  EXPECT_EQ(level->solve(under(Metric::pushes, {.work = 500'000})).score.pushes, 200);
}

class SokobanData : public testing::Test {
 protected:
  void SetUp() override {
    const char* const root = std::getenv("GRIDPROOF_TEST_DATA");
    if (root == nullptr || *root == '\0') GTEST_SKIP() << "GRIDPROOF_TEST_DATA is not set";
    folder_ = std::filesystem::path(root) / "sokoban";
  }

  const std::filesystem::path& folder() const { return folder_; }

 private:
  std::filesystem::path folder_;
};

// The benchmarks give the few hard levels the time for a proof.
TEST_F(SokobanData, TheKnownOptimaAgreeInBothMetrics) {
  std::map<std::string, Pack> packs;
  int rows = 0;
  int unproved = 0;
  for_each_line(contents_of(folder() / "optima.tsv"), [&](std::string_view line) {
    const auto fields = split(line, '\t');
    if (fields[0] == "pack" || rows++ % kOneIn != 0) return;
    Pack& pack = packs[std::string(fields[0])];
    if (pack.levels.empty()) pack = load(contents_of(folder() / fields[0]));
    for (const Metric metric : {Metric::moves, Metric::pushes}) {
      const auto optimum = parse_int(fields.at(metric == Metric::moves ? 2 : 3));
      if (!optimum) continue;
      const Solution found = pack.levels.at(parse_int(fields[1]).value_or(0) - 1)
                                 ->solve(under(metric, {.work = 500'000}));
      EXPECT_LE(found.lower_bound, optimum) << line;
      EXPECT_GE(found.score.cost(metric), optimum) << line;
      unproved += found.verdict == Verdict::optimal ? 0 : 1;
    }
  });
  EXPECT_EQ(rows, 1155);
  EXPECT_LE(unproved, 5);
}

TEST_F(SokobanData, EveryLevelOfCavePackerLoadsAndNoBoundPassesItsSolution) {
  const std::filesystem::path maps = "/usr/share/games/cavepacker/maps";
  if (!exists(maps)) GTEST_SKIP() << "Debian's cavepacker-data is not installed";
  int count = 0;
  for (std::filesystem::path file : files_in(maps, ".sol")) {
    if (count++ % kOneIn != 0) continue;
    SCOPED_TRACE(file);
    const std::string solution = "\nSolution\n" + contents_of(file);
    const std::string text = contents_of(file.replace_extension(".sok"));
    const StoredSolution stored = check_stored_solutions(*level_of(text + solution)).at(0);
    ASSERT_TRUE(stored.wins());
    for (const Metric metric : {Metric::moves, Metric::pushes})
      EXPECT_LE(level_of(text)->solve(under(metric, {.work = 2000})).lower_bound,
                stored.replay.score.cost(metric));
  }
  EXPECT_EQ(count, 1011);
}

}  // namespace
}  // namespace gridproof::test

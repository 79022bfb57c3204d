#include "gridproof/tools/generate/generate.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <csignal>
#include <cstdlib>
#include <set>

#include "gridproof/kit/symmetry.hpp"
#include "gridproof/tools/audit/analysis.hpp"
#include "support/json_lines.hpp"
#include "support/levels.hpp"
#include "twins/naive_figures.hpp"
#include "twins/twin.hpp"

namespace gridproof::test {
namespace {

using testing::HasSubstr;

/// With so much time that no machine is too slow.
Result order(const std::string& words, const std::string& time = "3000") {
  return run(moves_of("generate --time " + time + ' ' + words));
}

struct RequestCase {
  std::string name;
  std::string words;
  twin::NaiveGame (*read)(const std::string&);
  int least;
  int most;
};

class Orders : public testing::TestWithParam<RequestCase> {};

void expect_request_met(const RequestCase& test, const twin::NaiveGraph& graph, const json& made) {
  const twin::NaiveFigures truth(graph);
  const auto asks_for = [&](const char* flag) {
    return test.words.find(flag) != std::string::npos;
  };
  ASSERT_EQ(truth.is_solvable(), !asks_for("--unsolvable"));
  if (!truth.is_solvable()) return;
  EXPECT_EQ(truth.cheapest.at(twin::kNaiveWin).first, made["length"]);
  EXPECT_TRUE(!asks_for("--unique") || truth.best_solutions() == "1");
  EXPECT_TRUE(!asks_for("--no-dead-ends") || truth.dead() == 0);
}

// GRIDPROOF_ORDER_SEEDS asks for more levels of each order.
TEST_P(Orders, AreMetAsTheTwinSeesIt) {
  const RequestCase& test = GetParam();
#ifdef GRIDPROOF_SANITIZED
  if (test.name == "long_vexed") GTEST_SKIP() << "it takes minutes, in the same code as the others";
#endif
  const char* const seeds = std::getenv("GRIDPROOF_ORDER_SEEDS");
  for (int seed = 0; seed < (seeds != nullptr ? parse_int(seeds).value_or(1) : 1); ++seed) {
    const Result result =
        order(test.words + " --format contest --json --seed " + std::to_string(seed));
    ASSERT_EQ(result.code, 0) << result.err;
    const json made = objects_in(result).at(0);
    const std::string text = made["text"];
    SCOPED_TRACE(text);
    const twin::NaiveGame game = test.read(text);
    if (const auto graph = game.graph(seeds != nullptr ? 300'000 : 20'000))
      expect_request_met(test, *graph, made);
    if (made["length"].is_null()) continue;
    EXPECT_THAT(made["length"].get<int>(),
                testing::AllOf(testing::Ge(test.least), testing::Le(test.most)));
    const Solution solution = level_of(text)->solve({});
    EXPECT_EQ(solution.score.length, made["length"]);
    EXPECT_TRUE(game.is_won_by(solution.moves));
  }
}

INSTANTIATE_TEST_SUITE_P(
    , Orders,
    testing::Values(
        RequestCase{"long_unique_maze", "abbott --size 7x7 --length 60..80 --unique",
                    twin::read_abbott, 60, 80},
        RequestCase{"kind_maze", "abbott --size 5x4 --length 12.. --no-dead-ends",
                    twin::read_abbott, 12, 80},
        RequestCase{"broken_maze", "abbott --size 4x4 --unsolvable", twin::read_abbott, 0, 0},
        RequestCase{"five_moves", "mayan --size 5x7 --blocks 18.. --length 5", twin::read_mayan, 5,
                    5},
        RequestCase{"two_moves", "mayan --blocks 7 --colours 2 --length 2 --unique",
                    twin::read_mayan, 2, 2},
        RequestCase{"broken_board", "mayan --blocks 6 --moves 2 --unsolvable", twin::read_mayan, 0,
                    0},
        RequestCase{"long_escape", "escape --size 15x15 --length 56.. --time-limit 80",
                    twin::read_escape, 56, 80},
        RequestCase{"one_escape", "escape --size 4x4 --length 9..12 --unique --time-limit 20",
                    twin::read_escape, 9, 12},
        RequestCase{"no_escape", "escape --size 4x5 --unsolvable --time-limit 30",
                    twin::read_escape, 0, 0},
        RequestCase{"long_tour", "three-pieces --size 3 --length 11 --unique",
                    twin::read_three_pieces, 11, 11},
        RequestCase{"three_boxes", "sokoban --size 7x7 --boxes 3 --length 30..34",
                    twin::read_sokoban, 30, 34},
        RequestCase{"one_sokoban", "sokoban --size 6x6 --length 12.. --unique", twin::read_sokoban,
                    12, 999},
        RequestCase{"broken_sokoban", "sokoban --size 6x6 --unsolvable", twin::read_sokoban, 0, 0},
        RequestCase{"long_vexed", "vexed --size 10x8 --length 20..", twin::read_vexed, 20, 999},
        RequestCase{"one_vexed", "vexed --size 5x4 --length 6..8 --unique", twin::read_vexed, 6, 8},
        RequestCase{"kind_vexed", "vexed --size 6x4 --length 5.. --no-dead-ends", twin::read_vexed,
                    5, 999},
        RequestCase{"broken_vexed", "vexed --size 5x4 --unsolvable", twin::read_vexed, 0, 0}),
    [](const auto& test) { return test.param.name; });

TEST(Generate, APackIsSortedAndHasNoUselessElement) {
  for (const char* words :
       {"abbott --size 4x5", "abbott --size 4x4 --unsolvable", "escape --size 4x4 --unsolvable",
        "abbott --size 5x5 --turns no-left --u-turns", "escape --size 5x5 --walls 3 --phase 0..2",
        "three-pieces --size 4x3 --checkpoints 4 --walls 4 --pieces rook --length 7..",
        "sokoban --size 7x7 --boxes 3 --length 20..25",
        "vexed --size 5x4 --blocks 4 --length 4..9"}) {
    const Pack pack = load(order(std::string(words) + " --count 4").out);
    EXPECT_EQ(pack.levels.size(), 4) << words;
    int last_par = 0;
    for (const auto& level : pack.levels) {
      const Analysis analysis = analyse(*level, {.limits = {}, .wants_needs = true});
      EXPECT_LE(std::exchange(last_par, analysis.best.score.length), analysis.best.score.length);
      for (const Need& need : analysis.needs.value_or(std::vector<Need>()))
        EXPECT_TRUE(need.effect != Need::Effect::none || need.element.starts_with("the block"))
            << words << need.element;
    }
  }
}

TEST(Generate, AParThatWasNotOrderedGivesWay) {
  for (const char* words :
       {"vexed --size 6x5 --blocks 2", "mayan --blocks 3", "abbott --size 5 --turns F",
        "three-pieces --size 3 --pieces bishop --unsolvable"})
    EXPECT_EQ(order(words).code, 0) << words;
}

TEST(Generate, ABoardSeparatesThePiecesByTheGap) {
  for (const auto& level :
       load(order("road-to-1600 --size 4 --pieces knight,king --gap 2..3 --count 3").out).levels) {
    const std::vector<Figure> paid = level->solve({{}, Solver::generic, {}}).score.figures;
    EXPECT_THAT(paid.at(1).value - paid.at(0).value, testing::AnyOf(2, 3));
  }
  EXPECT_EQ(load(order("road-to-1600 --count 3").out).levels.size(), 3);
}

TEST(Generate, ThreadsAndShardsChangeNoLevel) {
  for (const std::string kind :
       {"abbott", "escape", "mayan", "three-pieces", "vexed", "road-to-1600"}) {
    const std::string words = kind + " --size 4x4 --count 5 --json --seed 7";
    const auto texts_of = [&](const std::string& more) {
      std::multiset<std::string> texts;
      for (const json& made : objects_in(order(words + more)))
        texts.insert(made["text"].get<std::string>());
      return texts;
    };
    const auto whole = texts_of(" --threads 1");
    EXPECT_EQ(whole.size(), 5);
    EXPECT_EQ(texts_of(" --threads 3"), whole);
    auto shards = texts_of(" --shard 1/2");
    shards.merge(texts_of(" --shard 2/2"));
    EXPECT_EQ(shards, whole);
    EXPECT_NE(texts_of("1"), whole);
  }
}

TEST(Generate, NoTwoLevelsAreTheSameUpToSymmetry) {
  // A knight's first move from a corner, and from an edge, is all that there is on this board.
  const Result tours =
      order("three-pieces --size 3 --checkpoints 2 --pieces knight --length 1 --count 3", "2");
  EXPECT_EQ(tours.code, 3);
  EXPECT_EQ(load(tours.out).levels.size(), 2);

  const auto image_of = [](const std::string& row) {
    return least_image_of_blocks({1, 4}, [&](Cell cell) { return row[cell.col] - '0'; });
  };
  EXPECT_EQ(image_of("1201"), image_of("3013"));
  EXPECT_NE(image_of("1201"), image_of("1202"));
}

TEST(Generate, RefusesWhatIsImpossibleOrMeaningless) {
  const std::map<std::string, std::string> refusals{
      {"abbott --size 3x3 --length 100", "at most 24 moves"},
      {"abbott --colours 3", "--colours means nothing for abbott"},
      {"abbott --turns sideways", "expected \"no-left\""},
      {"abbott --turns no-left --format contest", "cannot hold"},
      {"abbott --unsolvable --unique", "impossible"},
      {"abbott --length 9..3", "--length"},
      {"abbott --size 0x3", "--size"},
      {"escape --size 9x9 --length 3..9", "takes 16 moves"},
      {"escape --no-dead-ends --format contest", "dead end"},
      {"mayan --blocks 36", "from 3 to 35"},
      {"mayan --blocks 5 --colours 2", "each colour takes 3"},
      {"mayan --count 2 --format contest", "only one level"},
      {"mayan --size 6x6 --format contest", "not 5 wide"},
      {"three-pieces --unsolvable", "rook"},
      {"three-pieces --pieces bishop", "cannot reach every square"},
      {"three-pieces --pieces dragon", "dragon"},
      {"road-to-1600 --length 4", "no moves"},
      {"road-to-1600 --size 2", "never pays"},
      {"puzzlescript", "cannot be generated"}};
  for (const auto& [words, reason] : refusals) {
    const Result result = order(words, "1");
    EXPECT_EQ(result.code, 2) << words;
    EXPECT_THAT(result.err, HasSubstr(reason)) << words;
  }
}

TEST(Generate, AnOrderNotMetInTimeShowsTheNearestMiss) {
  const Result result = order("abbott --size 3x3 --length 24", "1");
  EXPECT_EQ(result.code, 3);
  EXPECT_EQ(result.out, "");
  EXPECT_THAT(result.err, HasSubstr("the nearest miss has par "));
}

TEST(Generate, TheHardestHasTheParThatItClaims) {
  const Result result = order("abbott --size 4x4 --hardest --count 2 --json", "3");
  EXPECT_EQ(result.code, 0);
  for (const json& made : objects_in(result)) {
    EXPECT_GT(made["length"], 12);
    EXPECT_EQ(level_of(made["text"].get<std::string>())->solve({}).score.length, made["length"]);
  }
}

TEST(Generate, CtrlCKeepsTheFinishedLevels) {
  const Scratch scratch;
  Terminal terminal({"generate", "abbott", "--size", "3x4", "--count", "100000", "-o",
                     scratch.path("pack.toml")});
  ASSERT_TRUE(terminal.shows("levels made") && terminal.shows("levels made"));
  terminal.signal(SIGINT);
  EXPECT_EQ(terminal.finish(), 3);
  const Pack pack = load(contents_of(scratch.path("pack.toml")));
  EXPECT_FALSE(pack.error || pack.levels.empty());
}

}  // namespace
}  // namespace gridproof::test

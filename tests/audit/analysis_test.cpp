#include "gridproof/tools/audit/analysis.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cstdlib>
#include <set>

#include "gridproof/tools/audit/analysis_words.hpp"
#include "support/games.hpp"

namespace gridproof::test {
namespace {

const std::string kPushRule = "[ > Player | a ] -> [ > Player | > a ]";

std::vector<int> lengths_of_different(const SmallGame& game) {
  const Analysis analysis = analyse(*level_of(game.text()), {.limits = {}, .solutions = 9});
  EXPECT_EQ(analysis.solutions.certainty, Certainty::exact);
  std::vector<int> lengths;
  for (const ListedSolution& solution : analysis.solutions.value)
    lengths.push_back(solution.score.length);
  return lengths;
}

/// Rules count from 1.
std::string verdict_avoiding(int rule, const SmallGame& game) {
  const std::string text = game.text();
  const auto heading =
      static_cast<int>(1 + std::ranges::count(text.substr(0, text.find("RULES")), '\n'));
  const Solution solution = level_of(text)->scripted().avoiding_rule(heading + rule)->solve({});
  return has_solution(solution.verdict) ? std::to_string(solution.score.length)
                                        : std::string(word(solution.verdict));
}

TEST(Analysis, SokobanBasicHasItsKnownFigures) {
  const char* const data = std::getenv("GRIDPROOF_TEST_DATA");
  if (data == nullptr) GTEST_SKIP() << "GRIDPROOF_TEST_DATA is not set";
  std::vector<std::string> figures;
  for (const auto& level :
       load(contents_of(std::string(data) + "/puzzlescript/games/sokoban_basic.txt")).levels) {
    const Analysis analysis = analyse(*level);
    figures.push_back(in_words(analysis.states) + ' ' + in_words(analysis.dead_states) + ' ' +
                      in_words(analysis.optimal_solutions));
  }
  EXPECT_THAT(figures, testing::ElementsAre("627 481 1", "15,135 15,023 1"));
}

TEST(Analysis, CountsSolutionsBeyondSixtyFourBits) {
  // The walks across an open field of 50 by 50 steps are 100 choose 50.
  EXPECT_EQ(analyse(*level_of("50 50 0 100\n")).optimal_solutions.value,
            "100891344545564193334812497256");
}

TEST(Analysis, AnotherWalkIsNoOtherSolutionButAnotherPushIs) {
  const SmallGame walks{kPushRule, "p..## ...at", "all t on a"};
  EXPECT_EQ(analyse(*level_of(walks.text())).optimal_solutions.value, "3");
  EXPECT_THAT(lengths_of_different(walks), testing::ElementsAre(4));
  EXPECT_THAT(lengths_of_different({kPushRule, "p..# .a.# ..t#", "all t on a"}),
              testing::ElementsAre(5, 5));
}

TEST(Analysis, UnderAnyLimitEachFigureIsTrueToItsCertainty) {
  const auto level =
      level_of(SmallGame{kPushRule, "...... .a.a.. ..#... p..t.t", "all t on a"}.text());
  const Analysis whole = analyse(*level);
  ASSERT_TRUE(whole.is_complete);
  std::set<Certainty> seen;
  for (std::uint64_t memory = 20'000; memory < 400'000; memory += memory / 16) {
    const Analysis part = analyse(*level, {{.memory = memory}});
    seen.insert(part.states.certainty);
    EXPECT_EQ(part.is_complete, !part.limit);
    const auto expect_true = [](Certainty certainty, std::uint64_t value, std::uint64_t truth) {
      EXPECT_TRUE(certainty == Certainty::unknown || value == truth ||
                  certainty == (value < truth ? Certainty::at_least : Certainty::at_most));
    };
    expect_true(part.states.certainty, part.states.value, whole.states.value);
    expect_true(part.dead_states.certainty, part.dead_states.value, whole.dead_states.value);
    expect_true(part.earliest_fatal.certainty, part.earliest_fatal.value.size(),
                whole.earliest_fatal.value.size());
    expect_true(part.optimal_solutions.certainty, std::stoi('0' + part.optimal_solutions.value),
                std::stoi(whole.optimal_solutions.value));
    EXPECT_NE(part.best.verdict, Verdict::unsolvable);
  }
  EXPECT_TRUE(seen.contains(Certainty::at_least) && seen.contains(Certainty::exact));
}

TEST(Analysis, ASolverGivesParAndTheCountWhereTheGraphDoesNotFit) {
  const auto open = level_of("100 100 0 1000\n");
  const Analysis analysis = analyse(*open, {{.memory = 4 << 20}});
  EXPECT_FALSE(analysis.is_complete);
  EXPECT_EQ(analysis.best.verdict, Verdict::optimal);
  EXPECT_EQ(analysis.optimal_solutions.certainty, Certainty::exact);
  EXPECT_EQ(analysis.optimal_solutions.value,
            "90548514656103281165404177077484163874504589675413336841320");
}

TEST(Analysis, ChanceLeavesEveryFigureUnknown) {
  const Analysis analysis = analyse(*level_of(
      SmallGame{"[ action Player ] -> [ randomdir Player ]", "p.t", "some Player on t"}.text()));
  EXPECT_FALSE(analysis.is_complete || analysis.states.is_known() ||
               analysis.dead_states.is_known());
  EXPECT_THAT(analysis.caveat, testing::HasSubstr("chance"));
}

TEST(Needs, SayWhatEachRuleIsGoodFor) {
  const SmallGame game{
      kPushRule +
          ";[ > Player | b ] -> [ > Player | ];[ > Player | c ] -> cancel;[ d ] -> [ ];[ action "
          "Player ] -> [ Player d ];[ > Player | Wall ] -> [ Player | Wall ]",
      "pc.at .b.##", "all t on a"};
  std::vector<std::string> effects;
  for (const Need& need : analyse(*level_of(game.text()),
                                  {.limits = {}, .wants_needs = true, .needs_only_rules = true})
                              .needs.value_or(std::vector<Need>()))
    effects.push_back(in_words(need));
  EXPECT_THAT(effects, testing::ElementsAre("unsolvable", "unsolvable", "par falls to 3",
                                            "no change", "no change", "no change"));
}

TEST(Needs, ASolidCellIsOneElement) {
  const auto level = level_of(level_file("abbott", "turns = 'any'\nboard = '''\n>.#G\n....\n'''"));
  const auto needs =
      analyse(*level, {.limits = {}, .wants_needs = true}).needs.value_or(std::vector<Need>());
  ASSERT_EQ(needs.size(), 1);
  EXPECT_EQ(needs[0].element + ": " + in_words(needs[0]), "the solid cell (1,3): par falls to 3");
}

TEST(AvoidRule, ARuleFiresWhenItChangesSomethingOrGivesACommand) {
  const std::string reach = "some Player on t";
  EXPECT_EQ(verdict_avoiding(1, {"[ > Player | a ] -> [ > Player | ]", "pat ...", reach}), "4");
  EXPECT_EQ(verdict_avoiding(1, {"[ > Player | a ] -> [ > Player | ]", "pat", reach}),
            "unsolvable");
  EXPECT_EQ(verdict_avoiding(1, {"late [ Player c ] -> sfx0", "pct ...", reach}), "4");
  EXPECT_EQ(verdict_avoiding(1, {"late [ Player c ] -> [ Player c ]", "pct ...", reach}), "2");
  EXPECT_EQ(verdict_avoiding(1, {"[ > Player | Wall ] -> win", "p#", reach}), "unsolvable");
  EXPECT_EQ(verdict_avoiding(1, {"[ c ] -> [ d ]", "ptc", reach, "run_rules_on_level_start"}),
            "unsolvable");
}

TEST(AvoidRule, ATurnThatNeverHappensFiresNothing) {
  // The second rule fires only in the dry run of a turn that would change nothing.
  const SmallGame game{
      "[ right Player ] -> again;right [ stationary Player | t ] [ a ] -> [ Player | t ] [ down a "
      "]",
      "p.ta", "some Player on t"};
  EXPECT_EQ(verdict_avoiding(2, game), "2");
}

TEST(AvoidRule, NeedsARule) {
  EXPECT_THROW(level_of(SmallGame{kPushRule, "p"}.text())->scripted().avoiding_rule(1),
               Unsupported);
  EXPECT_THROW(level_of("2 2 0 4\n")->scripted().avoiding_rule(1), Unsupported);
}

}  // namespace
}  // namespace gridproof::test

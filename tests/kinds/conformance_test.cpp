// What every kind must do. A new kind joins by adding its twin to `all_twins`.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>

#include "gridproof/base/text.hpp"
#include "gridproof/scene/svg.hpp"
#include "gridproof/scene/terminal.hpp"
#include "gridproof/search/space.hpp"
#include "gridproof/tools/audit/analysis.hpp"
#include "gridproof/tools/audit/fatal_map.hpp"
#include "support/levels.hpp"
#include "twins/naive_figures.hpp"
#include "twins/twin.hpp"

namespace gridproof::test {
namespace {

struct Subject {
  twin::Twin twin;
  twin::Family family;
};

std::vector<Subject> all_subjects() {
  std::vector<Subject> subjects;
  for (const twin::Twin& twin : twin::all_twins()) {
    for (const twin::Family& family : twin.families) subjects.push_back({twin, family});
  }
  return subjects;
}

class Conformance : public testing::TestWithParam<Subject> {
 protected:
  /// Each test draws its own levels. Only the comparison with the twin needs all of them.
  template <class Check>
  static void for_specimens(int seed, int one_in, Check check) {
    const auto& [twin, family] = GetParam();
    Random random(seed);
    for (int i = 0; i < (family.count + one_in - 1) / one_in && !HasFailure(); ++i) {
      const twin::Specimen specimen = twin.make(random, family.name);
      SCOPED_TRACE(specimen.text);
      check(specimen, *level_of(specimen.text), random);
    }
  }

  static bool is_contest() { return GetParam().family.name.starts_with("contest"); }
};

void expect_truth(const twin::Specimen& specimen, const Level& level, const Solution& solution) {
  if (!specimen.best) {
    EXPECT_EQ(solution.verdict, Verdict::unsolvable);
    return;
  }
  EXPECT_EQ(solution.verdict, level.has_moves() ? Verdict::optimal : Verdict::solved);
  EXPECT_TRUE(specimen.accepts(solution));
  if (!level.has_moves()) return;
  EXPECT_EQ(solution.score, specimen.best);
  EXPECT_EQ(solution.lower_bound, solution.score.length);
  EXPECT_EQ(solution.moves, specimen.only_moves.value_or(solution.moves));

  const Replay replay = level.replay(solution.moves);
  EXPECT_EQ(replay.status, Status::won);
  EXPECT_EQ(replay.played, solution.moves.size());
  EXPECT_EQ(replay.score, solution.score);
}

TEST(Kinds, EachHasATwin) {
  std::vector<std::string_view> twinned;
  for (const twin::Twin& twin : twin::all_twins()) twinned.push_back(twin.kind);
  for (const Kind* kind : all_kinds()) EXPECT_THAT(twinned, testing::Contains(kind->name));
}

TEST_P(Conformance, EverySolverAgreesWithTheTwin) {
  int solvable = 0;
  int unsolvable = 0;
  for_specimens(1, 1, [&](const twin::Specimen& specimen, const Level& level, Random&) {
    ++(specimen.best ? solvable : unsolvable);
    const Solution tuned = level.solve({});
    const Solution portable = level.solve({{}, Solver::portable, {}});
    expect_truth(specimen, level, tuned);
    expect_truth(specimen, level, level.solve({{}, Solver::generic, {}}));
    EXPECT_EQ(portable.verdict, tuned.verdict);
    EXPECT_EQ(portable.moves, tuned.moves);
    EXPECT_EQ(portable.board, tuned.board);
  });
  EXPECT_GT(solvable, 0);
  EXPECT_TRUE(unsolvable > 0 || !GetParam().family.has_unsolvable_levels);
}

TEST_P(Conformance, ThreadsChangeNothingAndAnySolutionWins) {
  for_specimens(10, 5, [](const twin::Specimen& specimen, const Level& level, Random&) {
    const Solution alone = level.solve({});
    const Solution shared = level.solve({{.threads = 3}, Solver::tuned, {}});
    EXPECT_EQ(shared.verdict, alone.verdict);
    EXPECT_EQ(shared.moves, alone.moves);

    const Solution any = level.solve({{.takes_any = true}, Solver::tuned, {}});
    EXPECT_EQ(has_solution(any.verdict), specimen.best.has_value());
    EXPECT_LE(any.lower_bound, specimen.best ? specimen.best->length : kLost);
  });
}

TEST_P(Conformance, BoundsHoldAndSolversAgreeAfterAnyMoves) {
  for_specimens(2, 3, [](const twin::Specimen&, const Level& level, Random& random) {
    if (!level.has_moves()) {
      EXPECT_THROW(level.replay({}), Unsupported);
      return;
    }
    for (Position position = level.start(); position.move_count() < 5;) {
      const MoveList moves = position.moves();
      const Solution tuned = level.solve({{}, Solver::tuned, moves});
      const Solution generic = level.solve({{}, Solver::generic, moves});
      EXPECT_EQ(tuned.verdict, generic.verdict);
      EXPECT_EQ(tuned.score, generic.score);
      EXPECT_TRUE(!has_solution(tuned.verdict) || position.lower_bound() <= tuned.score.length);

      const auto legal = position.legal_moves();
      EXPECT_EQ(legal.empty(), level.replay(moves).status != Status::playing);
      if (legal.empty()) break;
      position.play(std::array{random.pick(legal)});
    }
  });
}

TEST_P(Conformance, BoundsNeverPassTheTwinsLength) {
  for_specimens(3, 3, [](const twin::Specimen& specimen, const Level& level, Random&) {
    if (!level.has_moves() || !specimen.best) return;
    const Solution solution = level.solve({});
    Position position = level.start();
    EXPECT_LE(position.lower_bound(), specimen.best->length);
    for (const std::string& move : solution.moves) {
      position.play({&move, 1});
      EXPECT_LE(position.lower_bound(), solution.moves.size() - position.move_count());
    }
  });
}

std::string text_of(const Scene& scene) {
  std::string text = render_panels(scene, {false, true}, {2000, 2000}).value_or("");
  EXPECT_NE(text, "");
  return text;
}

TEST_P(Conformance, APositionIsWhatReplayingItsMovesGivesAndLaterMovesLeaveItAlone) {
  for_specimens(13, 20, [](const twin::Specimen&, const Level& level, Random& random) {
    if (!level.has_moves()) {
      EXPECT_THROW(level.start(), Unsupported);
      return;
    }
    std::vector<Position> positions{level.start()};
    Solution shown;
    while (positions.size() < 8 && positions.back().status() == Status::playing) {
      Position next = positions.back();
      EXPECT_EQ(next.play(moves_of("nonsense")).value().number, positions.size());
      shown.moves.push_back(random.pick(next.legal_moves()));
      if (next.play({&shown.moves.back(), 1})) break;  // a turn that never ends
      positions.push_back(next);
    }
    for (; !positions.empty(); positions.pop_back()) {
      const Position& position = positions.back();
      shown.moves.resize(positions.size() - 1);
      const Replay replay = level.replay(shown.moves);
      EXPECT_EQ(position.moves(), shown.moves);
      EXPECT_EQ(position.status(), replay.status);
      EXPECT_EQ(position.score(), replay.score);
      EXPECT_EQ(position.description(), replay.position);
      EXPECT_EQ(text_of(position.draw()), text_of(level.draw(shown, View::position)));
    }
  });
}

TEST_P(Conformance, LimitsNeverEndInAFalseVerdict) {
  for_specimens(4, 10, [](const twin::Specimen& specimen, const Level& level, Random& random) {
    const std::atomic<bool> cancelled = true;
    for (const Solver solver : {Solver::tuned, Solver::generic}) {
      for (const Limits& limits : {Limits{{}, random.below(1 << random.between(10, 22)), nullptr},
                                   Limits{Seconds(0), {}, nullptr}, Limits{{}, {}, &cancelled}}) {
        const Solution solution = level.solve({limits, solver, {}});
        EXPECT_TRUE(solution.limit || solution.verdict != Verdict::unknown);
        EXPECT_TRUE(!solution.limit || solution.verdict != Verdict::unsolvable);
        EXPECT_TRUE(solution.verdict != Verdict::optimal || solution.score == specimen.best);
        if (!solution.limit) expect_truth(specimen, level, solution);
        EXPECT_TRUE(!specimen.best || solution.lower_bound <= specimen.best->length);
      }
    }
  });
}

TEST_P(Conformance, TextSurvivesARoundTrip) {
  for_specimens(5, 3, [](const twin::Specimen& specimen, const Level& level, Random&) {
    const Pack pack = load(specimen.text);
    EXPECT_EQ(pack.kind->name, GetParam().twin.kind);
    if (pack.kind->table_format == nullptr) {
      EXPECT_THROW(as_toml(pack), Unsupported);
      EXPECT_THROW(as_contest(pack), Unsupported);
      return;
    }
    const std::string toml = as_toml(pack);
    EXPECT_EQ(as_toml(load(toml)), toml);
    expect_truth(specimen, level, level_of(toml)->solve({}));

    if (level.writable().beyond_contest().empty()) {
      const std::string contest = as_contest(load(toml));
      EXPECT_EQ(as_contest(load(contest)), contest);
      EXPECT_EQ(level_of(contest)->solve({}).score, level.solve({}).score);
    } else {
      EXPECT_FALSE(is_contest());
      EXPECT_THROW(as_contest(pack), Unsupported);
    }
  });
}

TEST_P(Conformance, FilesReadTheSameHoweverTheyAreSaved) {
  for_specimens(6, 20, [](const twin::Specimen& specimen, const Level&, Random&) {
    const std::string& text = specimen.text;
    const std::string windows = replaced(text, "\n", "\r\n");
    // A kind with no level files is compared by its pictures.
    const bool has_tables = load(text).kind->table_format != nullptr;
    const bool heeds_blank_lines =
        !has_tables || (is_contest() && GetParam().twin.kind == "sokoban");
    const auto essence = [&](const std::string& saved) {
      if (has_tables) return as_toml(load(saved));
      const Card card{"", "", level_of(saved)->draw(level_of(saved)->solve({}), View::storyboard),
                      false};
      return render_svg({&card, 1});
    };
    const std::string clean = essence(text);
    for (const std::string& saved :
         {windows, replaced(text, "\n", "\r"), "\xef\xbb\xbf" + windows,
          "\xff\xfe" + as_utf16(windows, true), "\xfe\xff" + as_utf16(text, false),
          as_utf16(text, true), replaced(text, " ", "\t"), replaced(text, " ", "\u00a0"),
          replaced(text, " ", "  "), '\n' + replaced(text, "\n", heeds_blank_lines ? "\n" : "\n\n"),
          replaced(text, "\n", " \t\n  "), text.substr(0, text.size() - 1), text + '\x1a',
          replaced(text, "\nEND\n", "\n"), replaced(replaced(text, "END", "end"), " N", " n")}) {
      ASSERT_EQ(mistake_in(saved), "none") << printable(saved);
      EXPECT_EQ(essence(saved), clean) << printable(saved);
    }
  });
}

TEST_P(Conformance, DamageIsReportedAtAPlaceInTheFile) {
  for_specimens(7, 10, [](const twin::Specimen& specimen, const Level&, Random& random) {
    for (int i = 0; i < 20; ++i) {
      std::string text = specimen.text;
      const int at = random.below(static_cast<int>(text.size()));
      const std::vector<std::string> junk{"", "-", "x", "99999999999", "\n", " ", "\x1b", "0", "'"};
      text.replace(at, random.one_in(5) ? text.size() : random.below(3), random.pick(junk));
      const Pack pack = load(text);
      const auto error = pack.error || pack.levels.empty() ? pack.error : pack.levels[0]->mistake();
      if (!error) continue;
      EXPECT_LE(error->place().line, std::ranges::count(text, '\n') + 2) << text;
      EXPECT_THAT(error->what(), testing::ContainsRegex("expected|TOML")) << text;
      EXPECT_EQ(printable(error->what()), error->what());
    }
  });
}

TEST_P(Conformance, TheJudgeAcceptsTheAnswerAndNothingCutShort) {
  for_specimens(8, 3, [](const twin::Specimen& specimen, const Level& level, Random&) {
    const std::string_view kind = GetParam().twin.kind;
    if (find_kind(kind)->contest == nullptr || !level.writable().beyond_contest().empty()) return;
    const std::string input = as_contest(load(specimen.text));
    const std::string output = answer_to(kind, input);
    const bool says_no =
        output == "-1\n" || output == "Bad luck!\n" || output.ends_with("Possible\n");
    EXPECT_EQ(says_no, !specimen.best);
    EXPECT_THAT(ruling_on(kind, input, output), testing::StartsWith("accepted"));
    EXPECT_THAT(ruling_on(kind, input, replaced(output, "\n", " \r\n") + "\n"),
                testing::StartsWith("accepted"));
    for (const std::string& bad :
         {output.substr(0, output.size() - 2), output + "7\n", '0' + output}) {
      EXPECT_THAT(ruling_on(kind, input, bad), testing::ContainsRegex("^(wrong|malformed)"));
    }
  });
}

void expect_positions(const Analysis& analysis, const twin::NaiveFigures& truth) {
  EXPECT_EQ(analysis.states.value, truth.graph.size());
  EXPECT_EQ(analysis.dead_states.value, truth.dead());
  std::map<std::int64_t, std::array<std::uint64_t, 2>> expected;
  std::map<std::int64_t, std::array<std::uint64_t, 2>> depths;
  for (const auto& [position, cost] : truth.cheapest) {
    if (position != twin::kNaiveWin) ++expected[cost.first][truth.live.contains(position) ? 0 : 1];
  }
  for (const auto& [depth, counts] : analysis.depths) depths[depth] = {counts.live, counts.dead};
  EXPECT_EQ(depths, expected);

  std::uint64_t fatal = 0;
  for (const auto& [spot, count] : analysis.fatal_spots.value) fatal += count;
  EXPECT_EQ(fatal, truth.fatal_moves().second);
  const auto [decisions, forced, traps] = analysis.choices.value;
  EXPECT_EQ((std::array{decisions, forced, traps}),
            truth.choices(truth.follow(analysis.best.moves).first));
}

void expect_figures(const Analysis& analysis, const twin::NaiveFigures& truth) {
  EXPECT_TRUE(analysis.is_settled());
  EXPECT_EQ(analysis.optimal_solutions.value, truth.best_solutions());
  const auto [route, cost] = truth.follow(analysis.earliest_fatal.value);
  EXPECT_EQ(route.size() > 1 ? std::optional(cost.first) : std::nullopt, truth.fatal_moves().first);
  if (route.size() == 1) return;
  EXPECT_FALSE(truth.live.contains(route.back()));
  EXPECT_TRUE(truth.live.contains(route.end()[-2]));
}

TEST_P(Conformance, AnalysisAgreesWithBruteForce) {
  int compared = 0;
  for_specimens(11, 5, [&](const twin::Specimen& specimen, const Level& level, Random&) {
    if (!level.has_moves()) {
      EXPECT_THROW(analyse(level), Unsupported);
      ++compared;
      return;
    }
    const auto graph = specimen.game.graph(compared == 0 ? 20'000 : 4000);
    if (!graph) return;
    const twin::NaiveFigures truth(*graph);
    const Analysis analysis = analyse(level, {.limits = {}, .wants_fatal_spots = true});
    EXPECT_EQ(
        has_solution(analysis.best.verdict) ? std::optional(analysis.best.score) : std::nullopt,
        specimen.best);
    EXPECT_TRUE(!specimen.best || specimen.game.is_won_by(analysis.best.moves));
    expect_figures(analysis, truth);
    if (specimen.counts_positions) expect_positions(analysis, truth);
    if (Budget budget; specimen.best) {
      EXPECT_EQ(count_best_solutions(level, analysis.best, budget), truth.best_solutions());
    }
    const Size size = draw_fatal_map(level, analysis).size();
    for (const auto& [spot, count] : analysis.fatal_spots.value)
      EXPECT_TRUE(size.contains(spot.cell));
    ++compared;
  });
  EXPECT_GT(compared, 0);
}

TEST_P(Conformance, NeedsAgreeWithBruteForce) {
  for_specimens(12, 40, [](const twin::Specimen& specimen, const Level& level, Random&) {
    if (specimen.reduced.empty()) return;
    std::multiset<int> expected;
    for (const twin::NaiveGame& game : specimen.reduced) {
      const auto graph = game.graph(2000);
      if (!graph) return;
      const twin::NaiveFigures truth(*graph);
      expected.insert(truth.is_solvable() ? truth.cheapest.at(twin::kNaiveWin).first : -1);
    }
    double seconds = 0;
    std::multiset<int> costs;
    for (const auto& [element, effect, without] :
         find_needs(elements_of(level), level.solve({}), {}, seconds)) {
      const Score& score = without.score;
      const int cost =
          score.figures.empty() ? score.length : static_cast<int>(score.figures.back().value);
      costs.insert(has_solution(without.verdict) ? cost : -1);
      EXPECT_EQ(
          effect == Need::Effect::none,
          (has_solution(without.verdict) ? std::optional(score) : std::nullopt) == specimen.best);
    }
    EXPECT_EQ(costs, expected);
  });
}

TEST_P(Conformance, EveryViewCanBeDrawn) {
  for_specimens(9, 30, [](const twin::Specimen&, const Level& level, Random&) {
    const Solution solution = level.solve({});
    for (const View view : {View::position, View::summary, View::storyboard, View::animation}) {
      const Card card{"<title>", "", level.draw(solution, view), view == View::animation};
      EXPECT_EQ(fault_in_svg(render_svg({&card, 1})), "");
      if (view != View::position && view != View::summary) continue;
      const std::string text = text_of(card.scene);
      EXPECT_TRUE(std::ranges::all_of(text, [](char c) {
        return c == '\n' || (c >= ' ' && c <= '~');
      })) << text;
    }
  });
}

INSTANTIATE_TEST_SUITE_P(, Conformance, testing::ValuesIn(all_subjects()), [](const auto& test) {
  return replaced(std::string(test.param.twin.kind), "-", "_") + '_' +
         std::string(test.param.family.name);
});

}  // namespace
}  // namespace gridproof::test

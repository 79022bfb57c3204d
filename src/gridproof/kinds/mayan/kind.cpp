#include "gridproof/kinds/mayan/kind.hpp"

#include "gridproof/kinds/mayan/contest_format.hpp"
#include "gridproof/kinds/mayan/judge.hpp"
#include "gridproof/kinds/mayan/solver.hpp"
#include "gridproof/puzzle/rules_level.hpp"

namespace gridproof::mayan {
namespace {

struct Parts {
  using Definition = Puzzle;
  using Rules = mayan::Rules;
  static constexpr auto solve = mayan::solve;
  static constexpr auto write_contest = write_input;
};

void read(std::string_view text, Levels& levels) {
  Scanner in(text);
  levels.push_back(std::make_unique<RulesLevel<Parts>>("", read_input(in)));
}

void answer(const AnswerJob& job) {
  const Puzzle puzzle = read_input(job.input);
  const Rules rules(puzzle);
  Budget budget(job.limits);
  const Outcome<Move> outcome = solve(rules, rules.start(), budget);
  outcome.throw_if_stopped();
  if (outcome.verdict == Verdict::unsolvable) job.output << kNoSolution << '\n';
  for (const Move& move : outcome.moves) {
    job.output << move.x << ' ' << move.y << ' ' << move.side << '\n';
  }
  job.answered({});
}

constexpr Contest kContest{answer, judge};

}  // namespace

constinit const Kind kKind{"mayan", resembles, read, &kContest};

}  // namespace gridproof::mayan

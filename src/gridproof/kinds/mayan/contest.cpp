#include "gridproof/kinds/mayan/contest_format.hpp"
#include "gridproof/kinds/mayan/kind.hpp"
#include "gridproof/kinds/mayan/solver.hpp"

namespace gridproof::mayan {
namespace {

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

}  // namespace

constinit const Contest kContest{.answer = answer, .judge = judge, .trials = &kTrials};

}  // namespace gridproof::mayan

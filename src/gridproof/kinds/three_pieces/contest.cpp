#include <fmt/format.h>

#include "gridproof/base/text.hpp"
#include "gridproof/kinds/three_pieces/contest_format.hpp"
#include "gridproof/kinds/three_pieces/kind.hpp"

namespace gridproof::three_pieces {
namespace {

void answer(const AnswerJob& job) {
  const Tour tour = read_input(job.input);
  Budget budget(job.limits);
  const Cost best = contest_cost(tour, budget);
  job.output << best.main << ' ' << best.tie << '\n';
  job.answered({});
}

}  // namespace

void judge(Scanner& input, ContestOutput& output, const Limits& limits) {
  const Tour tour = read_input(input);
  const std::vector<int>& numbers = output.numbers(2, "two numbers: the steps and the swaps");
  const Cost claimed{numbers[0], numbers[1]};

  Budget budget(limits);
  const Cost best = contest_cost(tour, budget);
  if (claimed.main != best.main) {
    reject_as_wrong(fmt::format("the output says {}, but the shortest tour takes {}",
                                counted(claimed.main, "step"), best.main));
  }
  if (claimed.tie != best.tie) {
    reject_as_wrong(fmt::format("the output says {}, but the fewest in a tour of {} is {}",
                                counted(claimed.tie, "swap"), counted(best.main, "step"),
                                best.tie));
  }
}

constinit const Contest kContest{.answer = answer, .judge = judge, .trials = &kTrials};

}  // namespace gridproof::three_pieces

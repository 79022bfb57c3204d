#include "gridproof/kinds/escape/contest_format.hpp"
#include "gridproof/kinds/escape/kind.hpp"
#include "gridproof/kinds/escape/solver.hpp"

namespace gridproof::escape {
namespace {

void answer(const AnswerJob& job) {
  for_each_case(job.input, [&](const Field& field, int) {
    Budget budget(job.limits);
    if (const auto arrival = earliest_arrival(Rules(field), budget)) {
      job.output << *arrival << '\n';
    } else {
      job.output << kNoSolution << '\n';
    }
    job.answered({});
  });
}

}  // namespace

constinit const Contest kContest{
    .answer = answer, .judge = judge, .has_many_cases = true, .trials = &kTrials};

}  // namespace gridproof::escape

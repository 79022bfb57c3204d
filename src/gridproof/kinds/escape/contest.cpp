#include <fmt/format.h>

#include "gridproof/base/text.hpp"
#include "gridproof/kinds/escape/contest_format.hpp"
#include "gridproof/kinds/escape/kind.hpp"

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

void judge(Scanner& input, ContestOutput& output, const Limits& limits) {
  const std::string expected = "an arrival time or " + quote(kNoSolution);
  for_each_case(input, [&](const Field& field, int number) {
    std::optional<int> claimed;
    if (!output.accept_tokens(kNoSolution)) claimed = output.numbers(1, expected).front();

    Budget budget(limits);
    const std::optional<int> arrival = earliest_arrival(Rules(field), budget);
    if (claimed == arrival) return;
    const std::string truth = arrival
                                  ? fmt::format("the earliest arrival is at second {}", *arrival)
                                  : "no route reaches the goal alive within " +
                                        counted(field.time_limit.value_or(0), "second");
    reject_as_wrong(fmt::format("case {}: the output says {}, but {}", number,
                                claimed ? std::to_string(*claimed) : quote(kNoSolution), truth));
  });
}

constinit const Contest kContest{
    .answer = answer, .judge = judge, .has_many_cases = true, .trials = &kTrials};

}  // namespace gridproof::escape

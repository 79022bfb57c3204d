#include <fmt/format.h>

#include "gridproof/base/text.hpp"
#include "gridproof/kinds/escape/contest_format.hpp"
#include "gridproof/kinds/escape/kind.hpp"
#include "gridproof/kinds/escape/solver.hpp"

namespace gridproof::escape {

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

}  // namespace gridproof::escape

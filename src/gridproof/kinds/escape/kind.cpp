#include "gridproof/kinds/escape/kind.hpp"

#include "gridproof/kinds/escape/contest_format.hpp"
#include "gridproof/kinds/escape/judge.hpp"
#include "gridproof/kinds/escape/solver.hpp"
#include "gridproof/puzzle/rules_level.hpp"

namespace gridproof::escape {
namespace {

struct Parts {
  using Definition = Field;
  using Rules = escape::Rules;
  static constexpr auto solve = escape::solve;
  static constexpr auto write_contest = write_input;
};

void read(std::string_view text, Levels& levels) {
  Scanner in(text);
  for_each_case(in, [&](Field field, int) {
    levels.push_back(std::make_unique<RulesLevel<Parts>>("", std::move(field)));
  });
}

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

constexpr Contest kContest{answer, judge};

}  // namespace

constinit const Kind kKind{"escape", resembles, read, &kContest};

}  // namespace gridproof::escape

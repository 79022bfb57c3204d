#include "gridproof/kinds/three_pieces/kind.hpp"

#include "gridproof/kinds/three_pieces/contest_format.hpp"
#include "gridproof/kinds/three_pieces/judge.hpp"
#include "gridproof/kinds/three_pieces/solver.hpp"
#include "gridproof/puzzle/rules_level.hpp"

namespace gridproof::three_pieces {
namespace {

struct Parts {
  using Definition = Tour;
  using Rules = three_pieces::Rules;
  static constexpr auto solve = three_pieces::solve;
  static constexpr auto write_contest = write_input;
};

void read(std::string_view text, Levels& levels) {
  Scanner in(text);
  levels.push_back(std::make_unique<RulesLevel<Parts>>("", read_input(in)));
}

void answer(const AnswerJob& job) {
  const Tour tour = read_input(job.input);
  Budget budget(job.limits);
  const Cost best = contest_cost(tour, budget);
  job.output << best.main << ' ' << best.tie << '\n';
  job.answered({});
}

constexpr Contest kContest{answer, judge};

}  // namespace

constinit const Kind kKind{"three-pieces", resembles, read, &kContest};

}  // namespace gridproof::three_pieces

#include "gridproof/kinds/three_pieces/contest_format.hpp"
#include "gridproof/kinds/three_pieces/kind.hpp"
#include "gridproof/kinds/three_pieces/solver.hpp"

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

constinit const Contest kContest{.answer = answer, .judge = judge, .trials = &kTrials};

}  // namespace gridproof::three_pieces

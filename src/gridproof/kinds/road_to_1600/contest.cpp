#include <vector>

#include "gridproof/kinds/road_to_1600/construction.hpp"
#include "gridproof/kinds/road_to_1600/contest_format.hpp"
#include "gridproof/kinds/road_to_1600/kind.hpp"

namespace gridproof::road_to_1600 {
namespace {

void answer(const AnswerJob& job) {
  const int side = read_input(job.input);
  if (side < kSmallestSide) {
    job.output << kNoSolution << '\n';
  } else {
    std::vector<std::uint32_t> numbers(side);
    for (int row = 0; row < side; ++row) {
      construct_row(row, numbers);
      write_row(numbers, job.output);
    }
  }
  job.answered({});
}

}  // namespace

constinit const Contest kContest{.answer = answer, .judge = judge, .trials = &kTrials};

}  // namespace gridproof::road_to_1600

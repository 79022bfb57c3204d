#include "gridproof/kinds/road_to_1600/kind.hpp"

#include <utility>
#include <vector>

#include "gridproof/kinds/road_to_1600/construction.hpp"
#include "gridproof/kinds/road_to_1600/contest_format.hpp"
#include "gridproof/kinds/road_to_1600/designer.hpp"
#include "gridproof/kinds/road_to_1600/duel_level.hpp"
#include "gridproof/kinds/road_to_1600/judge.hpp"
#include "gridproof/kinds/road_to_1600/table_format.hpp"
#include "gridproof/kinds/road_to_1600/trials.hpp"
#include "gridproof/puzzle/pack.hpp"

namespace gridproof::road_to_1600 {
namespace {

void read(std::string_view text, Pack& pack) {
  Scanner in(text);
  const int side = read_input(in);
  Duel duel;
  duel.size = {side, side};
  pack.levels.push_back(make_level("", std::move(duel)));
}

std::unique_ptr<const Level> read_level(std::string name, const LevelSettings& settings) {
  return make_level(std::move(name), read_table(settings));
}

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

constexpr Generator kGenerator{kOrderOptions, open_workshop<Designer, make_level>};
constexpr TableFormat kTableFormat{kRuleKeys, kLevelKeys, read_level};
constexpr Contest kContest{.answer = answer, .judge = judge, .trials = &kTrials};

}  // namespace

constinit const Kind kKind{"road-to-1600", resembles, read,       &kTableFormat,
                           &kContest,      nullptr,   &kGenerator};

}  // namespace gridproof::road_to_1600

#include "gridproof/kinds/escape/kind.hpp"

#include "gridproof/kinds/escape/contest_format.hpp"
#include "gridproof/kinds/escape/designer.hpp"
#include "gridproof/kinds/escape/draw.hpp"
#include "gridproof/kinds/escape/judge.hpp"
#include "gridproof/kinds/escape/painter.hpp"
#include "gridproof/kinds/escape/removals.hpp"
#include "gridproof/kinds/escape/solver.hpp"
#include "gridproof/kinds/escape/table_format.hpp"
#include "gridproof/kinds/escape/trials.hpp"
#include "gridproof/puzzle/pack.hpp"
#include "gridproof/puzzle/rules_level.hpp"

namespace gridproof::escape {
namespace {

constexpr Parts<Field, Rules> kParts{solve,
                                     draw,
                                     write_table,
                                     beyond_contest,
                                     write_input,
                                     for_each_removal,
                                     explore_space<Rules>,
                                     &kPainter};

std::unique_ptr<const Level> level_of(std::string name, Field field) {
  return make_level(kParts, std::move(name), std::move(field));
}

void read(std::string_view text, Pack& pack) {
  Scanner in(text);
  for_each_case(in, [&](Field field, int) {
    pack.levels.push_back(make_level(kParts, "", std::move(field)));
  });
}

std::unique_ptr<const Level> read_level(std::string name, const LevelSettings& settings) {
  return make_level(kParts, std::move(name), read_table(settings));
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

constexpr Generator kGenerator{kOrderOptions, open_workshop<Designer, level_of>};
constexpr TableFormat kTableFormat{kRuleKeys, kLevelKeys, read_level};
constexpr Contest kContest{
    .answer = answer, .judge = judge, .has_many_cases = true, .trials = &kTrials};

}  // namespace

constinit const Kind kKind{"escape",  resembles, read,       &kTableFormat,
                           &kContest, nullptr,   &kGenerator};

}  // namespace gridproof::escape

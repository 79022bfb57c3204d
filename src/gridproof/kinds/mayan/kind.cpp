#include "gridproof/kinds/mayan/kind.hpp"

#include "gridproof/kinds/mayan/contest_format.hpp"
#include "gridproof/kinds/mayan/designer.hpp"
#include "gridproof/kinds/mayan/draw.hpp"
#include "gridproof/kinds/mayan/judge.hpp"
#include "gridproof/kinds/mayan/painter.hpp"
#include "gridproof/kinds/mayan/removals.hpp"
#include "gridproof/kinds/mayan/solver.hpp"
#include "gridproof/kinds/mayan/table_format.hpp"
#include "gridproof/kinds/mayan/trials.hpp"
#include "gridproof/puzzle/pack.hpp"
#include "gridproof/puzzle/rules_level.hpp"

namespace gridproof::mayan {
namespace {

constexpr Parts<Puzzle, Rules> kParts{solve,
                                      draw,
                                      write_table,
                                      beyond_contest,
                                      write_input,
                                      for_each_removal,
                                      explore_space<Rules>,
                                      &kPainter};

std::unique_ptr<const Level> level_of(std::string name, Puzzle puzzle) {
  return make_level(kParts, std::move(name), std::move(puzzle));
}

void read(std::string_view text, Pack& pack) {
  Scanner in(text);
  pack.levels.push_back(make_level(kParts, "", read_input(in)));
}

std::unique_ptr<const Level> read_level(std::string name, const LevelSettings& settings) {
  return make_level(kParts, std::move(name), read_table(settings));
}

void answer(const AnswerJob& job) {
  const Puzzle puzzle = read_input(job.input);
  const Rules rules(puzzle);
  Budget budget(job.limits);
  const Outcome<Move> outcome = solve(rules, rules.start(), budget);
  outcome.throw_if_stopped();
  if (outcome.verdict == Verdict::unsolvable) job.output << kNoSolution << '\n';
  for (const Move& move : outcome.moves) {
    job.output << move.x << ' ' << move.y << ' ' << move.side << '\n';
  }
  job.answered({});
}

constexpr Generator kGenerator{kOrderOptions, open_workshop<Designer, level_of>};
constexpr TableFormat kTableFormat{kRuleKeys, kLevelKeys, read_level};
constexpr Contest kContest{.answer = answer, .judge = judge, .trials = &kTrials};

}  // namespace

constinit const Kind kKind{"mayan",   resembles, read,       &kTableFormat,
                           &kContest, nullptr,   &kGenerator};

}  // namespace gridproof::mayan

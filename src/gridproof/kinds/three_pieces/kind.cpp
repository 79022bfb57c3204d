#include "gridproof/kinds/three_pieces/kind.hpp"

#include "gridproof/kinds/three_pieces/contest_format.hpp"
#include "gridproof/kinds/three_pieces/designer.hpp"
#include "gridproof/kinds/three_pieces/draw.hpp"
#include "gridproof/kinds/three_pieces/judge.hpp"
#include "gridproof/kinds/three_pieces/painter.hpp"
#include "gridproof/kinds/three_pieces/removals.hpp"
#include "gridproof/kinds/three_pieces/solver.hpp"
#include "gridproof/kinds/three_pieces/table_format.hpp"
#include "gridproof/kinds/three_pieces/trials.hpp"
#include "gridproof/puzzle/pack.hpp"
#include "gridproof/puzzle/rules_level.hpp"

namespace gridproof::three_pieces {
namespace {

constexpr Parts<Tour, Rules> kParts{solve,
                                    draw,
                                    write_table,
                                    beyond_contest,
                                    write_input,
                                    for_each_removal,
                                    explore_space<Rules>,
                                    &kPainter};

std::unique_ptr<const Level> level_of(std::string name, Tour tour) {
  return make_level(kParts, std::move(name), std::move(tour));
}

void read(std::string_view text, Pack& pack) {
  Scanner in(text);
  pack.levels.push_back(make_level(kParts, "", read_input(in)));
}

std::unique_ptr<const Level> read_level(std::string name, const LevelSettings& settings) {
  return make_level(kParts, std::move(name), read_table(settings));
}

void answer(const AnswerJob& job) {
  const Tour tour = read_input(job.input);
  Budget budget(job.limits);
  const Cost best = contest_cost(tour, budget);
  job.output << best.main << ' ' << best.tie << '\n';
  job.answered({});
}

constexpr Generator kGenerator{kOrderOptions, open_workshop<Designer, level_of>};
constexpr TableFormat kTableFormat{kRuleKeys, kLevelKeys, read_level};
constexpr Contest kContest{.answer = answer, .judge = judge, .trials = &kTrials};

}  // namespace

constinit const Kind kKind{"three-pieces", resembles, read,       &kTableFormat,
                           &kContest,      nullptr,   &kGenerator};

}  // namespace gridproof::three_pieces

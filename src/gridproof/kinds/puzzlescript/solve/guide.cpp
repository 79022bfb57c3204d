#include "gridproof/kinds/puzzlescript/solve/guide.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "gridproof/search/space.hpp"

namespace gridproof::puzzlescript {
namespace {

using Amount = WinCondition::Amount;

/// The cost of something that seems impossible. It outweighs any sum of distances.
constexpr int kStuck = 1 << 16;

int cost_of(Distance distance) { return distance == kNever ? kStuck : distance; }

bool is_made_by_rules(const Subgoal& subgoal) {
  return !subgoal.achievers.empty() || subgoal.has_other_achievers;
}

/// The least sum of two maps in any one cell.
Distance least_sum(const DistanceMap& a, const DistanceMap& b) {
  Distance least = kNever;
  for (std::size_t cell = 0; cell < a.size(); ++cell)
    least = std::min(least, plus(a[cell], b[cell]));
  return least;
}

bool has_player(const Board& board) {
  Word cells = 0;
  for (int word = 0; word < board.words(); ++word)
    cells |= board.passing(board.program().player, word);
  return cells != 0;
}

}  // namespace

int Guide::goals_left(const Board& board) {
  // With no player left, play is most likely over.
  constexpr int kWithoutPlayer = 150;
  int goals = has_player(board) ? 0 : kWithoutPlayer;
  for (const PlaneCondition& condition : board.program().win_conditions) {
    const Word flip = condition.amount == Amount::all ? ~Word{0} : 0;
    int count = 0;
    for (const int word : condition.words) {
      const Word cells =
          board.passing(condition.subject, word) & (board.passing(condition.place, word) ^ flip);
      if (cells != 0) count += std::popcount(cells);
    }
    goals += condition.amount == Amount::some ? 1 - std::min(count, 1) : count;
  }
  return goals;
}

int Guide::estimate(const Board& board) {
  if (program_ != &board.program()) prepare(board.program());
  nanoseconds_ += nanoseconds_for_maps_;
  const std::int64_t cost = cost_of_win(board);
  const auto stuck = static_cast<int>(cost / kStuck);
  if (stuck > 0 && can_tell_lost_) return kLost;
  constexpr int kStepsIfStuck = 60;
  constexpr int kFarthestWork = 30;
  // The player's own steps count half, as they bring no object nearer to its place.
  return 8 * (static_cast<int>(cost % kStuck) + kStepsIfStuck * stuck) +
         4 * std::min(distance_to_work(board), kFarthestWork);
}

void Guide::prepare(const Program& program) {
  const Goal& goal = program.goal;
  area_ = program.cells.size();
  const bool needs_rules =
      !goal.winning_rules.empty() || std::ranges::any_of(goal.subgoals, is_made_by_rules);
  needs_costs_ = needs_rules || std::ranges::count(program.win_conditions, Amount::some,
                                                   &PlaneCondition::amount) > 0;
  costs_.emplace(program, *memory_);
  std::uint64_t maps = 8;
  for (const Subgoal& subgoal : needs_costs_ ? goal.subgoals : std::span<const Subgoal>()) {
    maps += 8;
    for (const Achiever& achiever : subgoal.achievers) {
      for (const Pattern& pattern : achiever.patterns) maps += 2 + pattern.preconditions.size();
    }
  }
  nanoseconds_for_maps_ = 300 + maps * (8 + area_ / 24);
  const std::uint64_t counted = nanoseconds_;  // each thread prepares, so that must not count
  program_ = &program;
  // The costs of rules are too rough to tell that a board is lost, and a stuck subject is no loss
  // if it can be removed. If even the start seems lost, the level is won in some way not
  // understood.
  can_tell_lost_ = !needs_rules &&
                   std::ranges::none_of(goal.conditions, &ConditionGoal::can_lose_subjects) &&
                   cost_of_win(Board(program)) < kStuck;
  nanoseconds_ = counted;
}

std::int64_t Guide::cost_of_win(const Board& board) {
  const Program& program = board.program();
  const Goal& goal = program.goal;
  if (needs_costs_) costs().measure(board);
  work_.clear();
  std::int64_t cost = std::min(2 * goals_left(board), kStuck / 2);
  for (std::size_t index = 0; index < goal.conditions.size(); ++index) {
    const PlaneCondition& condition = program.win_conditions[index];
    switch (condition.amount) {
      case Amount::some: cost += cost_of_some(goal.conditions[index]); break;
      case Amount::no: cost += cost_of_no(board, condition, goal.conditions[index]); break;
      case Amount::all: cost += cost_of_all(board, condition, goal.conditions[index]); break;
    }
  }
  if (goal.winning_rules.empty()) return cost;
  int by_rule = kStuck;
  for (const Achiever& rule : goal.winning_rules)
    by_rule = std::min(by_rule, cost_of(costs().of(rule)));
  return goal.conditions.empty() ? cost + by_rule : std::min<std::int64_t>(cost, by_rule);
}

std::int64_t Guide::cost_of_some(ConditionGoal goal) {
  return cost_of(least_sum(costs().of(goal.subject), costs().of(goal.place)));
}

/// Each subject must get to where a rule can remove it.
std::int64_t Guide::cost_of_no(const Board& board, const PlaneCondition& condition,
                               ConditionGoal goal) {
  list_cells(board, subjects_, [&](int word) {
    return board.passing(condition.subject, word) & board.passing(condition.place, word);
  });
  work_.insert(work_.end(), subjects_.begin(), subjects_.end());
  if (subjects_.empty() || board.program().goal.subgoals[goal.place].achievers.empty()) return 0;
  return cost_of_reaching(costs().distances(goal.subject), costs().by_rules(goal.place));
}

std::int64_t Guide::cost_of_all(const Board& board, const PlaneCondition& condition,
                                ConditionGoal goal) {
  const auto subject = [&](int word) { return board.passing(condition.subject, word); };
  const auto place = [&](int word) { return board.passing(condition.place, word); };
  list_cells(board, subjects_, [&](int word) { return subject(word) & ~place(word); });
  if (subjects_.empty()) return 0;
  list_cells(board, places_, [&](int word) { return place(word) & ~subject(word); });
  Distances& of_subjects = costs().distances(goal.subject);
  Distances& of_places = costs().distances(goal.place);
  const bool do_places_move = of_subjects.is_fixed() && !of_places.is_fixed();
  const std::vector<int>& movers = do_places_move ? places_ : subjects_;
  work_.insert(work_.end(), movers.begin(), movers.end());

  if (is_made_by_rules(board.program().goal.subgoals[goal.place]))
    return cost_of_reaching(of_subjects, costs().of(goal.place));
  // What is in place already may have to move on, so it takes part in the matching too.
  list_cells(board, table_, [&](int word) { return subject(word) & place(word); });
  if (!of_subjects.can_measure_each(subjects_.size() + table_.size()) ||
      (!of_places.is_fixed() && !of_places.can_measure_each(places_.size() + table_.size()))) {
    return do_places_move ? cost_of_nearest(of_places, places_, subjects_)
                          : cost_of_nearest(of_subjects, subjects_, places_);
  }
  for (std::vector<int>* cells : {&subjects_, &places_})
    cells->insert(cells->end(), table_.begin(), table_.end());
  return cost_of_matching(of_subjects, of_places);
}

/// Sums what it costs each subject to go to some cell, and to pay the cost that is given for it.
std::int64_t Guide::cost_of_reaching(Distances& movers, const DistanceMap& costs) {
  const bool may_go = !movers.is_fixed() && movers.can_measure_each(subjects_.size());
  std::int64_t total = 0;
  if (!may_go && !movers.is_fixed()) {
    const int elsewhere = cost_of(least_in(costs)) + static_cast<int>(std::sqrt(area_));
    for (const int cell : subjects_) total += std::min(cost_of(costs[cell]), elsewhere);
    return total;
  }
  for (const int cell : subjects_)
    total += cost_of(may_go ? least_sum(movers.from(cell), costs) : costs[cell]);
  return total;
}

/// The cheapest way to give each subject a place of its own, by moving either of the two.
std::int64_t Guide::cost_of_matching(Distances& subjects, Distances& places) {
  const std::size_t rows = subjects_.size();
  const std::size_t columns = std::max(rows, places_.size());
  table_.assign(rows * columns, kStuck);
  nanoseconds_ += 3 * rows * rows * columns;
  for (std::size_t row = 0; row < rows; ++row) {
    const DistanceMap& steps = subjects.from(subjects_[row]);
    for (std::size_t column = 0; column < places_.size(); ++column)
      table_[row * columns + column] = cost_of(steps[places_[column]]);
  }
  for (std::size_t column = 0; column < places_.size() && !places.is_fixed(); ++column) {
    const DistanceMap& steps = places.from(places_[column]);
    for (std::size_t row = 0; row < rows; ++row) {
      int& entry = table_[row * columns + column];
      entry = std::min(entry, cost_of(steps[subjects_[row]]));
    }
  }
  return assignment_.least_cost(table_, static_cast<int>(rows), static_cast<int>(columns));
}

/// Stands in for a matching that would take too long. It may use one object for several cells.
std::int64_t Guide::cost_of_nearest(Distances& movers, std::span<const int> from,
                                    std::span<const int> to) {
  map_.assign(area_, kNever);
  movers.spread(from, map_);
  table_.clear();
  for (const int cell : to) table_.push_back(cost_of(map_[cell]));
  std::ranges::sort(table_);
  table_.resize(subjects_.size(), kStuck);
  return std::reduce(table_.begin(), table_.end(), std::int64_t{0});
}

int Guide::distance_to_work(const Board& board) {
  if (work_.empty()) return 0;
  list_cells(board, table_, [&](int word) { return board.passing(board.program().player, word); });
  map_.assign(area_, kNever);
  costs().distances(board.program().goal.player).spread(table_, map_);
  Distance least = kNever;
  for (const int cell : work_) least = std::min(least, map_[cell]);
  return least;
}

}  // namespace gridproof::puzzlescript

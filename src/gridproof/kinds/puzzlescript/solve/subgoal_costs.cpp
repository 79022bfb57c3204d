#include "gridproof/kinds/puzzlescript/solve/subgoal_costs.hpp"

#include <algorithm>

namespace gridproof::puzzlescript {

SubgoalCosts::SubgoalCosts(const Program& program, std::pmr::memory_resource& memory)
    : goal_(program.goal),
      area_(program.geometry.size.area()),
      costs_(goal_.subgoals.size(), &memory),
      starts_(&memory),
      sum_(&memory),
      by_rules_(&memory) {
  for (const Subgoal& subgoal : goal_.subgoals) {
    PlaneFilter& filter = filters_.emplace_back(PlaneFilter{{}, subgoal.filter.needs_all});
    for (const Feature object : subgoal.filter.objects)
      filter.planes.push_back(program.plane_of[object]);
  }
  for (const Mobility& mobility : goal_.mobilities)
    distances_.emplace_back(program, mobility, memory);
}

// Subgoals mostly depend on later ones, so one pass from the back comes near to the fixed point.
void SubgoalCosts::measure(const Board& board) {
  const auto count = static_cast<int>(costs_.size());
  for (int subgoal = 0; subgoal < count; ++subgoal) measure_objects(board, subgoal);
  for (int subgoal = count; subgoal-- > 0;) add_rules(subgoal, costs_[subgoal]);
}

void SubgoalCosts::measure_objects(const Board& board, int subgoal) {
  constexpr Distance kByUnlistedRule = 12;
  constexpr Distance kMovedAside = 2;
  const Subgoal& wanted = goal_.subgoals[subgoal];
  const Distance otherwise = wanted.has_other_achievers ? kByUnlistedRule : kNever;
  list_cells(board, cells_, [&](int word) { return board.passing(filters_[subgoal], word); });
  DistanceMap& costs = costs_[subgoal];
  costs.assign(area_, wanted.is_absence ? 0 : otherwise);
  if (!wanted.is_absence) return distances(subgoal).spread(cells_, costs);
  for (const int cell : cells_)
    costs[cell] = distances(subgoal).is_fixed() ? otherwise : kMovedAside;
}

const DistanceMap& SubgoalCosts::by_rules(int subgoal) {
  by_rules_.assign(area_, kNever);
  add_rules(subgoal, by_rules_);
  return by_rules_;
}

void SubgoalCosts::add_rules(int subgoal, DistanceMap& costs) {
  for (const auto& [patterns, offset] : goal_.subgoals[subgoal].achievers) {
    const Distance others = plus(1, anywhere(std::span(patterns).subspan(1)));
    const auto from = std::span(at_each_start(patterns.front())).subspan(std::max(0, -offset));
    const auto to = std::span(costs).subspan(std::max(0, offset));
    combine_into(to, from, [others](Distance known, Distance own) {
      return std::min(known, plus(others, own));
    });
  }
}

const DistanceMap& SubgoalCosts::at_each_start(const Pattern& pattern) {
  DistanceMap& starts = starts_[&pattern];
  if (starts.empty()) {
    starts.assign(area_, kNever);
    for_each_bit(pattern.starts, [&](int cell) { starts[cell] = 0; });
  }
  sum_ = starts;
  for (const auto [offset, subgoal] : pattern.preconditions) {
    const auto to = std::span(sum_).subspan(std::max(0, -offset));
    const auto from = std::span(costs_[subgoal]).subspan(std::max(0, offset));
    combine_into(to, from, [](Distance a, Distance b) { return plus(a, b); });
  }
  return sum_;
}

Distance SubgoalCosts::anywhere(std::span<const Pattern> patterns) {
  Distance total = 0;
  for (const Pattern& pattern : patterns) total = plus(total, least_in(at_each_start(pattern)));
  return total;
}

}  // namespace gridproof::puzzlescript

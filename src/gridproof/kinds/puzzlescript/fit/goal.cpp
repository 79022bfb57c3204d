#include "gridproof/kinds/puzzlescript/fit/goal.hpp"

#include <algorithm>
#include <utility>

namespace gridproof::puzzlescript {
namespace {

/// How many more of some objects there are after a change than before it.
int gain(const RuleCell& cell, const Features& objects) {
  const auto names = [&](const Features& features) {
    return std::ranges::find_first_of(features, objects) != features.end();
  };
  const bool had = requires_one_of(cell, objects);
  if (names(cell.set) || names(cell.random_objects)) return had ? 0 : 1;
  return had && names(cell.clear) ? -1 : 0;
}

int gain(const Rule& rule, const Features& objects) {
  int total = 0;
  for_each_cell_of(rule, [&](const RuleCell& cell) { total += gain(cell, objects); });
  return total;
}

class Regression {
 public:
  Regression(const Game& game, const Reach& reach, Meter& meter)
      : game_(game), reach_(reach), meter_(meter), mobility_(game, reach, meter) {}

  Goal run() && {
    for (const WinCondition& condition : game_.win_conditions) {
      const int subject = subgoal(condition.subject, false);
      const bool is_no = condition.amount == WinCondition::Amount::no;
      goal_.conditions.push_back(
          {subject, subgoal(is_no ? condition.subject : condition.place, is_no)});
      for_each_fitted_rule([&](const Rule& rule) {
        goal_.conditions.back().can_lose_subjects |= gain(rule, condition.subject.objects) < 0;
      });
      // A subject that is on the map needs no rule to make it.
      if (condition.amount != WinCondition::Amount::some) given_.push_back(subject);
    }
    goal_.player = subgoal(game_.player, false);
    given_.push_back(goal_.player);
    for_each_fitted_rule([&](const Rule& rule) {
      if ((rule.commands & kWin) != 0 && size_ < kMostPreconditions)
        add(goal_.winning_rules, achiever(rule, nullptr, {}));
    });
    for (int index = 0; index < std::ssize(goal_.subgoals); ++index) {
      const bool is_place = std::ranges::count(goal_.conditions, index, &ConditionGoal::place) > 0;
      if (is_place || std::ranges::count(given_, index) == 0) find_achievers(index);
    }
    return std::move(goal_);
  }

 private:
  /// Each costs the estimate one pass over the board.
  static constexpr int kMostPreconditions = 80;

  void for_each_fitted_rule(auto visit) {
    for (const Rulebook& book : reach_.rules) {
      for_each_rule(book, [&](const Rule& rule) {
        meter_.charge();
        visit(rule);
      });
    }
  }

  int subgoal(Filter filter, bool is_absence) {
    if (!filter.needs_all)
      std::erase_if(filter.objects, [&](Feature object) { return is_empty(reach_.may[object]); });
    std::ranges::sort(filter.objects);
    const auto known = std::ranges::find_if(goal_.subgoals, [&](const Subgoal& other) {
      return other.is_absence == is_absence && other.filter.objects == filter.objects &&
             other.filter.needs_all == filter.needs_all;
    });
    if (known != goal_.subgoals.end()) return static_cast<int>(known - goal_.subgoals.begin());

    Mobility mobility = mobility_.of(filter.objects);
    const auto index = std::ranges::find(goal_.mobilities, mobility) - goal_.mobilities.begin();
    if (index == std::ssize(goal_.mobilities)) goal_.mobilities.push_back(std::move(mobility));
    goal_.subgoals.push_back({std::move(filter), is_absence, static_cast<int>(index), {}});
    return static_cast<int>(goal_.subgoals.size()) - 1;
  }

  /// The run with the `changed` cell comes first. That cell is not asked for the objects `own`.
  Achiever achiever(const Rule& rule, const RuleCell* changed, const Features& own) {
    Achiever result;
    const int stride = reach_.geometry.index(step(rule.direction));
    for (const Bracket& bracket : rule.brackets) {
      for (const Run& run : bracket) {
        Pattern pattern{run.starts, {}};
        bool has_changed_cell = false;
        for (int offset = 0; const RuleCell& cell : run.cells) {
          const auto require = [&](Features objects, bool is_absence) {
            std::erase_if(objects, [&](Feature feature) { return !game_.is_object(feature); });
            if (objects.empty() ||
                (&cell == changed && std::ranges::find_first_of(objects, own) != objects.end()))
              return;
            pattern.preconditions.push_back({offset, subgoal({objects}, is_absence)});
          };
          for (const Feature feature : cell.all) require({feature}, false);
          for (const Features& choices : cell.any) require(choices, false);
          require(cell.none, true);
          if (&cell == changed) {
            has_changed_cell = true;
            result.offset = offset;
          }
          offset += stride;
        }
        result.patterns.insert(has_changed_cell ? result.patterns.begin() : result.patterns.end(),
                               std::move(pattern));
      }
    }
    return result;
  }

  /// Most rules come once for each key, and differ at most in where they can start.
  void add(std::vector<Achiever>& achievers, Achiever added) {
    const auto same = std::ranges::find_if(achievers, [&](const Achiever& other) {
      return other.offset == added.offset &&
             std::ranges::equal(other.patterns, added.patterns, {}, &Pattern::preconditions,
                                &Pattern::preconditions);
    });
    for (std::size_t i = 0; i < added.patterns.size(); ++i) {
      const Pattern& pattern = added.patterns[i];
      if (same == achievers.end()) {
        size_ += 1 + static_cast<int>(pattern.preconditions.size());
        continue;
      }
      for (std::size_t word = 0; word < pattern.starts.size(); ++word)
        same->patterns[i].starts[word] |= pattern.starts[word];
    }
    if (same == achievers.end()) achievers.push_back(std::move(added));
  }

  /// A rule that only moves the objects, or turns one into another, achieves nothing.
  void find_achievers(int index) {
    const Features objects = goal_.subgoals[index].filter.objects;
    const bool is_absence = goal_.subgoals[index].is_absence;
    const int wanted = is_absence ? -1 : 1;
    const std::size_t subgoals_before = goal_.subgoals.size();
    const int size_before = size_;
    std::vector<Achiever> achievers;
    bool is_cut = false;
    for_each_fitted_rule([&](const Rule& rule) {
      const int total = gain(rule, objects);
      for_each_cell_of(rule, [&](const RuleCell& cell) {
        if (total * wanted <= 0 || gain(cell, objects) != wanted) return;
        is_cut |= size_ >= kMostPreconditions;
        if (!is_cut) add(achievers, achiever(rule, &cell, objects));
      });
    });
    // A part of the list would mislead, so it is all or nothing.
    if (is_cut) {
      goal_.subgoals.resize(subgoals_before);
      size_ = size_before;
      achievers.clear();
    }
    goal_.subgoals[index].achievers = std::move(achievers);
    goal_.subgoals[index].has_other_achievers = is_cut;
  }

  const Game& game_;
  const Reach& reach_;
  Meter& meter_;
  MobilityAnalysis mobility_;
  Goal goal_;
  std::vector<int> given_;
  int size_ = 0;
};

}  // namespace

Goal find_goal(const Game& game, const Reach& reach, Meter& meter) {
  return Regression(game, reach, meter).run();
}

}  // namespace gridproof::puzzlescript

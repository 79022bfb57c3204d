#pragma once

#include <map>
#include <vector>

#include "gridproof/kinds/puzzlescript/run/board.hpp"
#include "gridproof/kinds/puzzlescript/solve/distances.hpp"

namespace gridproof::puzzlescript {

/// Lists the cells of a plane that is given word by word.
void list_cells(const Board& board, std::vector<int>& cells, auto word_at) {
  cells.clear();
  for (int word = 0; word < board.words(); ++word) {
    for (Word rest = word_at(word); rest != 0;)
      cells.push_back(word * kWordBits + pop_lowest(rest));
  }
}

/// What it would cost to make each subgoal true in each cell, as in the additive heuristic of Bonet
/// and Geffner. An object costs its steps to the cell, or one more than the preconditions of a rule
/// that makes it there. Each is measured as if nothing else moved.
class SubgoalCosts {
 public:
  SubgoalCosts(const Program& program, std::pmr::memory_resource& memory);

  Distances& distances(int subgoal) { return distances_[goal_.subgoals[subgoal].mobility]; }

  /// The next three describe the board that was last given to this.
  void measure(const Board& board);

  const DistanceMap& of(int subgoal) const { return costs_[subgoal]; }

  /// The cost of a subgoal by its rules alone. The result is valid until the next call.
  const DistanceMap& by_rules(int subgoal);

  /// The cost of making a rule match anywhere.
  Distance of(const Achiever& rule) { return anywhere(rule.patterns); }

 private:
  void measure_objects(const Board& board, int subgoal);
  void add_rules(int subgoal, DistanceMap& costs);
  const DistanceMap& at_each_start(const Pattern& pattern);
  Distance anywhere(std::span<const Pattern> patterns);

  const Goal& goal_;
  int area_;
  std::vector<PlaneFilter> filters_;
  std::vector<Distances> distances_;
  std::pmr::vector<DistanceMap> costs_;
  std::pmr::map<const Pattern*, DistanceMap> starts_;  // 0 where it can start, else `kNever`
  DistanceMap sum_;
  DistanceMap by_rules_;
  std::vector<int> cells_;
};

}  // namespace gridproof::puzzlescript

#pragma once

#include <optional>
#include <vector>

#include "gridproof/kinds/sokoban/solve/feature_queue.hpp"
#include "gridproof/kinds/sokoban/solve/packing_plan.hpp"

namespace gridproof::sokoban {

/// One search in feature space, from one end, by macro moves and along one packing plan. Within a
/// cell, the moves from the most novel position come first, and ties are broken at random.
class FeatureTree {
 public:
  /// It draws its own settings from `random`, because no one setting suits all levels.
  FeatureTree(Problem& problem, End& end, PackingPlan plan, Random& random);

  bool is_spent() const { return queue_.empty(); }
  Effort effort() const { return {positions_.size(), expanded_}; }

  /// The best progress so far. Less is better.
  int least_left() const { return least_left_; }

  /// Makes one move. If that reaches the other end, returns all the pushes or pulls that lead
  /// there.
  std::optional<std::vector<BoxMove>> advance();

 private:
  struct Option {
    Transfer move;
    Features features;
    int distance;
    bool is_single;
  };

  bool is_dead(Square moved);
  void expand(StateId id);
  void list_options(Square box, Heading player_side, int areas, int distance);
  int left_for(int stages, int distance) const;
  std::vector<BoxMove> moves_to(StateId id);

  Problem& problem_;
  End& end_;
  Random& random_;
  int out_of_plan_weight_;
  std::size_t most_long_moves_;
  DistanceTable distances_;
  PlanProgress progress_;
  Matching matching_;
  MacroMoves macro_moves_;

  KeySet positions_;
  RecordArray<Candidate> nodes_;
  FeatureQueue queue_;
  std::uint64_t expanded_ = 0;
  int least_left_ = kLost;

  Layout layout_;
  SquareSet area_;  // where the player of `layout_` can walk
  std::vector<BoxMove> moves_;
  std::vector<Option> options_;
};

}  // namespace gridproof::sokoban

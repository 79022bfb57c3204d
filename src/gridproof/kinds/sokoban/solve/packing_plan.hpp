#pragma once

#include <optional>
#include <vector>

#include "gridproof/base/random.hpp"
#include "gridproof/kinds/sokoban/solve/problem.hpp"

namespace gridproof::sokoban {

/// A guess at the order in which to fill the targets, and where to park boxes meanwhile. Each stage
/// is the squares that should then hold boxes, and the last stage is the targets.
using PackingPlan = std::vector<SquareSet>;

/// Plans a search towards `far_end`, by a short search away from it. That is easier than the real
/// one, because a box vanishes on reaching a target. Each call gives another plan, or none if it
/// finds none within `work`.
std::optional<PackingPlan> plan_packing(Problem& problem, End& far_end, std::int64_t work,
                                        Random& random);

/// Measures how far positions have got with a plan.
class PlanProgress {
 public:
  /// Each box that a stage lacks counts as much as being `strictness` stages behind it.
  PlanProgress(PackingPlan plan, int strictness)
      : plan_(std::move(plan)), strictness_(strictness) {}

  const PackingPlan& plan() const { return plan_; }

  /// Returns the stages left.
  int set_boxes(const SquareSet& boxes);

  /// The stages left once one of those boxes has moved.
  int left_after(Square from, Square to) const;

 private:
  struct Stage {
    const SquareSet* squares;
    int left;
  };

  PackingPlan plan_;
  int strictness_;
  std::vector<Stage> near_;  // the stages that one move can make the best
};

}  // namespace gridproof::sokoban

#include "gridproof/kinds/sokoban/solve/feature_search.hpp"

namespace gridproof::sokoban {

std::optional<Pushes> FeatureSearch::advance(int) {
  const std::int64_t before = problem_.meter.total();
  std::optional<Pushes> found;
  if (tree_ && !tree_->is_spent() && before < last_progress_ + patience_) {
    found = continue_attempt(*tree_);
  } else {
    start_attempt();
  }
  side().work += problem_.meter.total() - before;
  is_solved_ = found.has_value();
  return found;
}

void FeatureSearch::start_attempt() {
  expanded_ = effort().expanded + 1;
  tree_.reset();
  is_backward_ = 2 * sides_[1].work < sides_[0].work;
  End& end = is_backward_ ? problem_.backward : problem_.forward;
  End& far_end = is_backward_ ? problem_.forward : problem_.backward;

  std::optional<PackingPlan> plan = plan_packing(problem_, far_end, side().planning_limit, random_);
  // Every second attempt is longer, every fourth longer again, and so on.
  patience_ = 60 * kMillisecond;
  for (int power = std::countr_zero(++side().attempts); power > 0; --power)
    patience_ += patience_ * 2 / 3;
  if (!plan) {
    constexpr std::int64_t kLongestPlanning = 1000 * kMillisecond;
    side().planning_limit = std::min(kLongestPlanning, side().planning_limit * 5 / 4);
    patience_ /= 8;
  }
  tree_.emplace(problem_, end, std::move(plan).value_or(PackingPlan{far_end.boxes}), random_);
  last_progress_ = problem_.meter.total();
}

std::optional<Pushes> FeatureSearch::continue_attempt(FeatureTree& tree) {
  const int least_left = tree.least_left();
  const std::optional<std::vector<BoxMove>> moves = tree.advance();
  if (tree.least_left() < least_left) last_progress_ = problem_.meter.total();
  return moves && is_backward_ ? problem_.joined({}, *moves) : moves;
}

Effort FeatureSearch::effort() const {
  const Effort latest = tree_ ? tree_->effort() : Effort();
  return {latest.states, expanded_ + latest.expanded};
}

}  // namespace gridproof::sokoban

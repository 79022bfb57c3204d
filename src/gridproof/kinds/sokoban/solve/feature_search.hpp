#pragma once

#include <array>

#include "gridproof/kinds/sokoban/solve/feature_tree.hpp"
#include "gridproof/kinds/sokoban/solve/search.hpp"

namespace gridproof::sokoban {

/// Looks for any solution, and proves nothing. With the right packing plan a search in feature
/// space is quick, and with a wrong one it is hopeless. So this makes one short attempt after
/// another, from either end, each with a new plan.
class FeatureSearch final : public Search {
 public:
  explicit FeatureSearch(Problem& problem) : problem_(problem) {}

  std::optional<Pushes> advance(int cutoff) override;
  bool is_spent() const override { return is_solved_; }
  Effort effort() const override;

 private:
  /// The attempts from one end.
  struct Side {
    std::int64_t work = 0;
    std::int64_t planning_limit = 20 * kMillisecond;
    unsigned attempts = 0;
  };

  Side& side() { return sides_[is_backward_ ? 1 : 0]; }
  void start_attempt();
  std::optional<Pushes> continue_attempt(FeatureTree& tree);

  Problem& problem_;
  Random random_{1};
  std::array<Side, 2> sides_;
  bool is_backward_ = false;
  std::optional<FeatureTree> tree_;
  std::int64_t patience_ = 0;  // the work without progress after which an attempt ends
  std::int64_t last_progress_ = 0;
  std::uint64_t expanded_ = 0;  // by the attempts that have ended
  bool is_solved_ = false;
};

}  // namespace gridproof::sokoban

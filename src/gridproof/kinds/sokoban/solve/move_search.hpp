#pragma once

#include "gridproof/kinds/sokoban/solve/search.hpp"
#include "gridproof/kinds/sokoban/solve/vicinity.hpp"
#include "gridproof/kinds/sokoban/solve/wavefront.hpp"

namespace gridproof::sokoban {

/// Finds the fewest moves, by breadth-first searches from both ends. A bound that counts only
/// pushes is too weak to steer this, whereas meeting in the middle halves the depth.
class MoveSearch final : public Search {
 public:
  /// With a vicinity it keeps within that, and proves nothing.
  explicit MoveSearch(Problem& problem, const Vicinity* vicinity = nullptr);

  std::optional<Pushes> advance(int cutoff) override;
  bool is_spent() const override { return is_spent_; }
  Effort effort() const override;
  int lower_bound() const override;

 private:
  Wavefront wavefront_from(End& end, const Vicinity* vicinity);

  Problem& problem_;
  Wavefront forward_;
  Wavefront backward_;
  bool is_spent_ = false;
};

}  // namespace gridproof::sokoban

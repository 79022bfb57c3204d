#pragma once

#include <cstdint>
#include <functional>

#include "gridproof/tools/generate/draft_evaluator.hpp"

namespace gridproof {

/// Hill climbing for one requested level: it edits a draft, and keeps each edit that is no worse.
/// The result depends only on the request, `number`, and how often `next` has been called.
class HillClimber {
 public:
  using Clock = DraftEvaluator::Clock;

  HillClimber(const LevelRequest& request, const DraftFactory& factory, const Limits& limits,
              int number);

  /// Returns a finished draft that is proved to meet the request. It may still have useless
  /// elements if the time ran out while they were being removed. Throws `LimitReached`.
  Rating next(Clock::time_point deadline);

  /// The draft that has come closest.
  const Rating& nearest() const { return nearest_; }

  /// Called after each edit.
  std::function<void()> on_step = [] {};

 private:
  Rating meet_request();
  Rating hardest(Clock::time_point deadline);
  Rating start(Range par);
  Rating climb(Rating from, Range par);
  void vary(Rating& met);
  Rating make_unsolvable(const Rating& solvable);
  void remove_useless_elements(Rating& met) const;
  int patience() const;

  const LevelRequest& request_;
  const DraftFactory& factory_;
  const Brief& brief_;
  DraftEvaluator evaluator_;
  Random random_;
  Range par_;
  Rating nearest_;
  int attempts_ = 0;
  int steps_ = 0;  // of the latest attempt
};

}  // namespace gridproof

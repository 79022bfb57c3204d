#pragma once

#include <cstdint>
#include <utility>

#include "gridproof/tools/vary/appraiser.hpp"

namespace gridproof {

/// One chain of simulated annealing. It edits a candidate, keeps each edit that is no worse, and
/// now and then one that is a little worse.
class Annealer {
 public:
  /// `origin` must outlive it.
  Annealer(Appraiser appraiser, const Candidate& origin, Ranking ranking, std::uint64_t seed)
      : appraiser_(std::move(appraiser)),
        origin_(origin),
        current_(origin),
        ranking_(ranking),
        random_(seed) {}

  /// Goes on until it has done about this much more work. No one proof may take more than
  /// `most_work`. Throws `LimitReached`.
  void advance(std::int64_t work, std::int64_t most_work);

  /// The best candidate since the last call. It is unproved if there was none.
  Candidate take_best() { return std::exchange(best_, {}); }

  Ranking ranking() const { return ranking_; }
  const Candidate& current() const { return current_; }
  void jump_to(const Candidate& candidate) { current_ = candidate; }

  Appraiser& appraiser() { return appraiser_; }
  const Appraiser& appraiser() const { return appraiser_; }

 private:
  bool climbs() const { return !appraiser_.request().changes_once; }
  DraftPtr edited();
  DraftPtr thinned();
  DraftPtr next_draft();
  Candidate appraise(DraftPtr draft, std::int64_t most_work);
  std::int64_t worth_of(const Candidate& candidate) const;
  bool accepts(const Candidate& next);
  void adapt_temperature(bool has_kept_a_loss);

  Appraiser appraiser_;
  const Candidate& origin_;
  Candidate current_;
  Candidate best_;
  Ranking ranking_;
  Random random_;
  /// The loss of worth that is accepted half of the time.
  std::int64_t temperature_ = 1 << 16;
};

}  // namespace gridproof

#pragma once

#include <cstdint>

#include "gridproof/tools/vary/appraiser.hpp"

namespace gridproof {

/// One chain of simulated annealing. It edits a candidate, keeps each edit that is no worse, and
/// now and then one that is a little worse.
class Annealer {
 public:
  Annealer(Appraiser appraiser, const Candidate& origin, std::uint64_t seed, bool changes_once, int coolness) : appraiser_(std::move(appraiser)),
        origin_(origin),
        current_(origin),
        random_(seed),
        changes_once_(changes_once), coolness_(coolness) {}

  /// Goes on until it has done about this much more work. Throws `LimitReached`.
  void advance(std::int64_t work, std::int64_t most_work);

  /// The best candidate since the last call. It is unproved if there was none.
  Candidate take_best() { return std::exchange(best_, {}); }

  const Candidate& current() const { return current_; }
  void jump_to(const Candidate& candidate) { current_ = candidate; }

  Appraiser& appraiser() { return appraiser_; }
  const Appraiser& appraiser() const { return appraiser_; }

 private:
  DraftPtr edited();
  bool accepts(const Candidate& next);

  Appraiser appraiser_;
  const Candidate& origin_;
  Candidate current_;
  Candidate best_;
  Random random_;
  bool changes_once_;
 int coolness_;
};

}  // namespace gridproof

#pragma once

#include <cstdint>
#include <cstdlib>
#include <utility>

#include "gridproof/tools/vary/appraiser.hpp"

namespace gridproof {

inline int knob(const std::string& name, int usual) { const char* v = std::getenv(name.c_str()); return v ? std::atoi(v) : usual; }

/// One chain of simulated annealing. It edits a candidate, keeps each edit that is no worse, and
/// now and then one that is a little worse.
class Annealer {
 public:
  struct Settings {
    Ranking ranking;
    /// The chance that an edit is kept halves each time its loss of merit grows by one part in this
    /// many.
    int coldness;
    /// An edit that doubles the work of a proof must gain this percentage of merit to be no worse.
    /// Otherwise levels grow until few can be tried.
    int size_penalty;
  };

  /// `origin` must outlive it.
  Annealer(Appraiser appraiser, const Candidate& origin, Settings settings, std::uint64_t seed)
      : appraiser_(std::move(appraiser)), origin_(origin), current_(origin), settings_(settings), random_(seed) {}

  /// Goes on until it has done about this much more work. No one proof may take more than
  /// `most_work`. Throws `LimitReached`.
  void advance(std::int64_t work, std::int64_t most_work);

  /// The best candidate since the last call. It is unproved if there was none.
  Candidate take_best() { return std::exchange(best_, {}); }

  Ranking ranking() const { return settings_.ranking; }
  const Candidate& current() const { return current_; }
  void jump_to(const Candidate& candidate) { current_ = candidate; }

  Appraiser& appraiser() { return appraiser_; }
  const Appraiser& appraiser() const { return appraiser_; }

 private:
  bool climbs() const { return !appraiser_.request().changes_once; }
  DraftPtr edited();
  std::int64_t worth_of(const Candidate& candidate) const;
  bool accepts(const Candidate& next);

  Appraiser appraiser_;
  const Candidate& origin_;
  Candidate current_;
  Candidate best_;
  Settings settings_;
  Random random_;
};

}  // namespace gridproof

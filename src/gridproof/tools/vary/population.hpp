#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "gridproof/search/parallel/workers.hpp"
#include "gridproof/tools/vary/annealer.hpp"
#include "gridproof/tools/vary/shortlist.hpp"

namespace gridproof {

/// A fixed number of annealers, which run in rounds of counted work. They share their best
/// candidates only between rounds, so no result depends on the threads or their timing.
class Population {
 public:
  static constexpr std::array kRankings{Ranking::by_actions, Ranking::by_length, Ranking::by_length,
                                        Ranking::by_length};
  static constexpr int kSize = kRankings.size();

  /// `origin` must outlive it.
  Population(const Appraiser& appraiser, const Candidate& origin, std::uint64_t seed);

  /// Runs one round, of at most about `work_left`. Throws `LimitReached` at the deadline.
  void advance(Workers& workers, Appraiser::Clock::time_point deadline, std::int64_t work_left);

  /// The best candidate of each annealer since the last call.
  std::vector<Candidate> take_best();

  /// Decides where each annealer goes on from.
  void regroup(const Shortlist& best);

  /// Larger levels would slow the climb, so they are allowed only as the search goes on.
  std::int64_t most_work_for_one() const;

  std::int64_t work() const;
  std::int64_t drafts() const;

 private:
  const Candidate& origin_;
  Random random_;
  std::vector<Annealer> annealers_;
  Candidate record_;
  std::int64_t next_fresh_start_ = INT64_MAX;
  int followers_ = kSize;  // how many annealers are called back to the best candidates
};

}  // namespace gridproof

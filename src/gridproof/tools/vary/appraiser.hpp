#pragma once

#include <chrono>
#include <cstdint>
#include <vector>

#include "gridproof/model/variation.hpp"
#include "gridproof/tools/vary/candidate.hpp"

namespace gridproof {

/// Proves the par of drafts, and compares them with a request. Its searches are limited in states
/// and not in time, so that a seed gives the same levels everywhere. One thread may use it.
class Appraiser {
 public:
  using Clock = std::chrono::steady_clock;

  /// Of `limits`, only `memory` and `cancelled` are used. `pieces` are those of the level itself.
  Appraiser(const VariationRequest& request, const Origin& origin, const Pieces& pieces,
            const Limits& limits);

  /// Past the deadline, or once cancelled, the functions below throw `LimitReached`. A search that
  /// needs more than `most_work` leaves its draft unproved.
  void set_limits(Clock::time_point deadline, std::int64_t most_work);

  /// Whether the draft differs from the level only where and how the request allows. A null draft
  /// does not.
  bool is_allowed(const Draft* draft);

  /// A draft whose par is below `least_par` is left unproved, which saves the further searches.
  Candidate appraise(DraftPtr draft, int least_par = 1);

  /// The same, but it also proves a par that is longer than the request allows.
  Candidate appraise_in_full(DraftPtr draft) {
    return appraise(std::move(draft), {1, Range::kOpen});
  }

  /// Takes out each object without which par is the same and the request is still met. Unless the
  /// request asks for a tidy level, those that the level itself has in the same cell stay. Returns
  /// false if some object could not be proved to be either needed or useless.
  bool tidy(Candidate& candidate);

  /// The expanded states so far, with a charge for each search and each draft.
  std::int64_t work() const { return work_; }
  std::int64_t drafts() const { return drafts_; }

 private:
  void check_time() const;
  Limits limits() const;
  Solution solve(const Level& level, int longest);
  Candidate appraise(DraftPtr draft, Range wanted);
  Candidate assess(DraftPtr draft, const Level& level, Solution best, int par);
  void find_actions(const Level& level, Candidate& candidate);
  std::int64_t miss_of_rules(const Level& level, int par);
  bool may_be_removed(const Draft& with, const Draft& without);

  const VariationRequest& request_;
  const Origin& origin_;
  const Pieces& pieces_;
  Limits limits_;
  Clock::time_point deadline_ = Clock::time_point::max();
  std::int64_t most_work_ = 0;
  std::int64_t work_ = 0;
  std::int64_t drafts_ = 0;
};

}  // namespace gridproof

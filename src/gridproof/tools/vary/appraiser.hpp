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
  void set_most_work(std::int64_t most_work) { most_work_ = most_work; }

  /// Whether the draft differs from the level only where and how the request allows. A null draft
  /// does not.
  bool is_allowed(const Draft* draft);

  /// A draft whose par is not `wanted` is left unproved, which saves work. `likely_work` is what a
  /// similar draft took.
  Candidate appraise(DraftPtr draft, Range wanted, std::int64_t likely_work = 0);

  /// Whether the draft is won by a solution of another. Then its par is no longer than that.
  bool is_won_by(const Draft& draft, Moves moves);

  /// Undoes the changes to the level that make no difference to par, actions or the request.
  void undo_idle_changes(Candidate& candidate);

  /// Takes out each object without which par is the same and the request is still met. Unless the
  /// request asks for a tidy level, those that the level itself has in the same cell stay. Returns
  /// false if some object could not be proved to be either needed or useless.
  bool tidy(Candidate& candidate);

  const VariationRequest& request() const { return request_; }

  /// The expanded states so far, with a charge for each search and each draft.
  std::int64_t work() const { return work_; }
  std::int64_t drafts() const { return drafts_; }

 private:
  /// It has the level, or else the spots of the solution.
  struct Proof {
    Solution best;
    std::unique_ptr<const Level> level;
    SolutionSpots spots;
  };

  void check_time() const;
  Limits limits(int longest = Range::kOpen) const;
  void charge(const Solution& search);
  Solution solve(const Level& level, int longest);
  Proof prove(const Draft& draft, int longest, std::int64_t likely_work);
  Candidate assess(DraftPtr draft, Proof proof, int par);
  SolutionSpots spots_of(const Level& level, Moves moves);
  std::int64_t miss_of_uniqueness(const Level& level, const Solution& best);
  std::int64_t miss_of_rules(const Level& level, int par);
  Pieces changes_in(const Draft& draft) const;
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

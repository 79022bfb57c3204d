#pragma once

#include <chrono>
#include <cstdint>
#include <limits>
#include <string>

#include "gridproof/model/draft.hpp"

namespace gridproof {

/// A draft, and what is proved of it.
struct Rating {
  static constexpr std::int64_t kRuledOut = std::numeric_limits<std::int64_t>::max();

  DraftPtr draft;
  /// How far the draft is from the request, or 0 if it meets it.
  std::int64_t miss = kRuledOut;
  int par = 0;
  /// The states that the solver stored, as a measure of how many paths mislead.
  std::uint64_t breadth = 0;
  /// These are measured only if the request needs them, and is met in all other respects.
  std::string optimal_solutions;
  std::uint64_t dead_states = 0;
  bool is_too_large = false;  ///< too many positions to measure the two above
  bool is_tidy = false;       ///< it has no useless element

  bool is_met() const { return miss == 0; }
};

/// Rates drafts against a request. Its searches are limited in states and not in time, so that a
/// seed gives the same levels everywhere.
class DraftEvaluator {
 public:
  using Clock = std::chrono::steady_clock;

  /// Of `limits`, only `memory` and `cancelled` are used.
  DraftEvaluator(const LevelRequest& request, const Brief& brief, const Limits& limits);

  /// Past this, or once cancelled, the functions below throw `LimitReached`.
  void set_deadline(Clock::time_point deadline) { deadline_ = deadline; }
  void set_effort(int times) { effort_ = times; }

  /// It may stop early, and rule the draft out, once the miss is known to exceed `bar`.
  Rating rate(DraftPtr draft, Range par, std::int64_t bar = Rating::kRuledOut) const;

  /// Whether the finished draft is proved unsolvable by a search, and not just by its lower bound.
  bool is_subtly_unsolvable(const Draft& draft, int par) const;

  void check_time() const;

 private:
  Limits limits() const;
  std::int64_t secondary_miss(const Level& level, const Solution& best, Rating& rating) const;

  const LevelRequest& request_;
  const Brief& brief_;
  Limits limits_;
  Clock::time_point deadline_ = Clock::time_point::max();
  int effort_ = 1;
};

}  // namespace gridproof

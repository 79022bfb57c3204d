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
  /// 0 if it meets the order, and the less the nearer.
  std::int64_t miss = kRuledOut;
  int par = 0;
  /// The states that its proof took, which stand for its false trails.
  std::uint64_t breadth = 0;
  /// These are measured only if the order asks, and all else is met.
  std::string optimal_solutions;
  std::uint64_t dead_states = 0;
  bool is_too_large = false;  ///< to measure those
  bool is_tidy = false;       ///< it has no useless element

  bool is_met() const { return miss == 0; }
};

/// Measures drafts against an order. Its proofs are limited in states and not in time, so that a
/// seed gives the same levels everywhere.
class DraftEvaluator {
 public:
  using Clock = std::chrono::steady_clock;

  /// Of `limits` it heeds the memory and the cancelling.
  DraftEvaluator(const LevelRequest& request, const Brief& brief, const Limits& limits);

  /// Past this, or once cancelled, the functions below throw `LimitReached`.
  void set_deadline(Clock::time_point deadline) { deadline_ = deadline; }
  void set_effort(int times) { effort_ = times; }

  /// It may give up on a draft as soon as its miss is known to pass `bar`.
  Rating rate(DraftPtr draft, Range par, std::int64_t bar = Rating::kRuledOut) const;

  /// Whether, once finished, it is proved to have no solution, though no bound says so at a glance.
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

#pragma once

#include <cstdint>

#include "gridproof/search/budget.hpp"

namespace gridproof::sokoban {

inline constexpr std::int64_t kMillisecond = 1'000'000;

/// Counts work in units of roughly a nanosecond, and spends it from a budget. Searches take turns
/// by this count and not by a clock, so that every run is the same.
class WorkMeter {
 public:
  explicit WorkMeter(Budget& budget) : budget_(budget) {}

  Budget& budget() const { return budget_; }
  std::int64_t total() const { return total_; }

  /// Throws `LimitReached`.
  void add(std::int64_t work) {
    constexpr int kShift = 10;  // the budget counts roughly in microseconds
    const std::int64_t before = total_;
    total_ += work;
    budget_.spend((total_ >> kShift) - (before >> kShift));
  }

 private:
  Budget& budget_;
  std::int64_t total_ = 0;
};

}  // namespace gridproof::sokoban

#pragma once

#include <cstddef>
#include <cstdint>
#include <memory_resource>
#include <span>
#include <string>
#include <vector>

namespace gridproof {

/// An array of counters of unlimited size. All have the same number of digits and share one buffer,
/// so that millions of them need no allocation each.
class PathCounts {
 public:
  /// Digits in base 10^18, the lowest first.
  using Number = std::span<const std::uint64_t>;

  explicit PathCounts(std::pmr::memory_resource& memory) : digits_(&memory) {}

  /// Appends a counter with the value 0.
  void extend() { digits_.insert(digits_.end(), width_, 0); }

  Number operator[](std::size_t index) const {
    return Number(digits_).subspan(index * width_, width_);
  }

  /// Adds to a counter. `amount` must not point into this array, which may be reallocated.
  void add(std::size_t index, Number amount);

  static std::string in_decimal(Number number);

 private:
  void widen();

  std::pmr::vector<std::uint64_t> digits_;
  std::size_t width_ = 1;
};

}  // namespace gridproof

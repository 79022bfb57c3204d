#pragma once

#include <cstddef>
#include <cstdint>
#include <memory_resource>
#include <span>
#include <string>
#include <vector>

namespace gridproof {

/// Whole numbers of any size that only grow. They lie end to end at one width, so that millions
/// take no more room than their digits.
class PathCounts {
 public:
  /// Digits in base 10^18, the lowest first.
  using Number = std::span<const std::uint64_t>;

  explicit PathCounts(std::pmr::memory_resource& memory) : digits_(&memory) {}

  /// Adds a tally of 0 at the end.
  void extend() { digits_.insert(digits_.end(), width_, 0); }

  Number operator[](std::size_t index) const {
    return Number(digits_).subspan(index * width_, width_);
  }

  /// `amount` must not be one of these.
  void add(std::size_t index, Number amount);

  static std::string in_decimal(Number number);

 private:
  void widen();

  std::pmr::vector<std::uint64_t> digits_;
  std::size_t width_ = 1;
};

}  // namespace gridproof

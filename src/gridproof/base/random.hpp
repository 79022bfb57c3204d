#pragma once

#include <cstdint>
#include <iterator>
#include <utility>

#include "gridproof/base/bits.hpp"
#include "gridproof/base/grid.hpp"

namespace gridproof {

/// SplitMix64. The standard library's distributions differ between platforms; these do not.
class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(seed) {}

  std::uint64_t next() { return mix(state_ += 0x9e3779b97f4a7c15); }

  /// One of 0 to `count - 1`. The bias is below 2^-32.
  int below(int count) { return static_cast<int>(next() % static_cast<std::uint64_t>(count)); }

  /// One of `low` to `high`, both included.
  int between(int low, int high) { return low + below(high - low + 1); }

  bool one_in(int count) { return below(count) == 0; }

  Cell cell_in(Size size) { return size.cell(below(size.area())); }

  template <class Range>
  const auto& pick(const Range& items) {
    return items[below(static_cast<int>(std::size(items)))];
  }

  template <class Range>
  void shuffle(Range& items) {
    for (auto left = static_cast<int>(std::size(items)); left > 1; --left) {
      std::swap(items[left - 1], items[below(left)]);
    }
  }

 private:
  std::uint64_t state_;
};

}  // namespace gridproof

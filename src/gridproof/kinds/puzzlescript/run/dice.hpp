#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <string_view>
#include <utility>
#include <vector>

namespace gridproof::puzzlescript {

/// The official engine's random numbers: an RC4 stream keyed with the seed, seven bytes to a draw.
/// A draw is looked up by its index, so a position has to store only how many draws were made.
class Dice {
 public:
  explicit Dice(std::string_view seed) {
    std::iota(table_.begin(), table_.end(), 0);
    std::uint8_t j = 0;
    for (std::size_t i = 0; i < table_.size() && !seed.empty(); ++i) {
      j += table_[i] + static_cast<std::uint8_t>(seed[i % seed.size()]);
      std::swap(table_[i], table_[j]);
    }
  }

  /// Returns a whole number from 0 to `choices - 1`.
  double choose(std::size_t draw, double choices) {
    while (draws_.size() <= draw) {
      double fraction = 0;
      for (int i = 0; i < 7; ++i) fraction = fraction * 256 + next_byte();
      draws_.push_back(fraction * 0x1p-56);
    }
    return std::min(std::floor(draws_[draw] * choices), choices - 1);
  }

 private:
  std::uint8_t next_byte() {
    j_ += table_[++i_];
    std::swap(table_[i_], table_[j_]);
    return table_[static_cast<std::uint8_t>(table_[i_] + table_[j_])];
  }

  std::array<std::uint8_t, 256> table_{};
  std::uint8_t i_ = 0;
  std::uint8_t j_ = 0;
  std::vector<double> draws_;
};

}  // namespace gridproof::puzzlescript

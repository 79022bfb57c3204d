#pragma once

#include <algorithm>
#include <cstdint>
#include <memory_resource>
#include <span>
#include <vector>

#include "gridproof/kinds/puzzlescript/fit/program.hpp"

namespace gridproof::puzzlescript {

/// A number of steps. It is one byte, so that a loop over the cells is a few vector instructions.
using Distance = std::uint8_t;
inline constexpr Distance kNever = UINT8_MAX;

/// Adds, and stops at `kNever`.
constexpr Distance plus(Distance a, Distance b) { return a + std::min<Distance>(b, kNever - a); }

/// A distance for each cell.
using DistanceMap = std::pmr::vector<Distance>;

/// Sets each of `to` from itself and its like in `from`, as far as both go. Unlike
/// `std::ranges::transform`, this loop has one exit, so compilers vectorise it.
template <class Combine>
void combine_into(std::span<Distance> to, std::span<const Distance> from, Combine combine) {
  const std::size_t count = std::min(to.size(), from.size());
  for (std::size_t cell = 0; cell < count; ++cell) to[cell] = combine(to[cell], from[cell]);
}

inline Distance least_in(const DistanceMap& map) {
  Distance least = kNever;
  for (const Distance distance : map) least = std::min(least, distance);
  return least;
}

/// How many steps objects of one mobility need from cell to cell, with nothing else in their way.
class Distances {
 public:
  Distances(const Program& program, const Mobility& mobility, std::pmr::memory_resource& memory);

  bool is_fixed() const { return is_fixed_; }

  /// Whether it is cheap enough to call `from` for this many cells.
  bool can_measure_each(std::size_t count) const;

  /// The map is made on demand, and kept.
  const DistanceMap& from(int cell);

  /// Lowers each entry of `map` to the distance from the nearest of `sources`.
  void spread(std::span<const int> sources, DistanceMap& map);

 private:
  void search(std::span<const int> sources, DistanceMap& map);

  const Program& program_;
  const Mobility& mobility_;
  bool is_fixed_;
  std::pmr::vector<DistanceMap> by_source_;
  std::pmr::vector<int> queue_;
};

}  // namespace gridproof::puzzlescript

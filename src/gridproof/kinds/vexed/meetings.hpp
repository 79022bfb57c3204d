#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "gridproof/kinds/vexed/terrain.hpp"

namespace gridproof::vexed {

/// The cost of something impossible. It is small enough that a sum of a few fits 16 bits.
inline constexpr int kNever = 4000;

/// The moves that blocks need to meet if only walls are in their way. A step sideways is one move,
/// and nothing rises. Falling is free, and optional because other blocks may hold a block up.
/// Blocks are given by their cells' numbers in the layout.
class Meetings {
 public:
  static constexpr int kLargestStar = 5;

  explicit Meetings(const Layout& layout);

  int number_of(int place) const { return numbers_[place]; }
  int cell_count() const { return count_; }
  int height_of(int cell) const { return heights_[cell]; }
  int top() const { return top_; }

  /// The fewest steps after which one of the blocks touches all the others, or `cap` if smaller.
  int star(std::span<const int> blocks, int cap) const;

 private:
  using Table = Grid<std::int16_t>;

  int place_around(std::span<const int> blocks, unsigned placed, int centre, unsigned taken,
                   int cap) const;

  int count_;
  int top_;
  std::vector<int> numbers_;
  std::vector<int> heights_;
  std::vector<std::vector<int>> neighbours_;
  Table steps_;   // from a cell to another
  Table beside_;  // from a cell to any neighbour of another
};

}  // namespace gridproof::vexed

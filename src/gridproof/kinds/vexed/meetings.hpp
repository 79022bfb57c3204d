#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "gridproof/kinds/vexed/terrain.hpp"

namespace gridproof::vexed {

/// The cost of what cannot be done. Sums of a few still fit their types.
inline constexpr int kNever = 4000;

/// What it costs blocks to meet if only walls are in their way: a step sideways is one move,
/// falling is free and optional, as other blocks may hold them up, and nothing rises.
/// Blocks are given by their cells' numbers in the layout.
class Meetings {
 public:
  static constexpr int kLargestStar = 5;

  explicit Meetings(const Layout& layout);

  int number_of(int place) const { return numbers_[place]; }
  int cell_count() const { return count_; }
  int height_of(int cell) const { return heights_[cell]; }
  int top() const { return top_; }

  /// The fewest steps after which one of the blocks touches all the others, or `beat` if that is
  /// less.
  int star(std::span<const int> blocks, int beat) const;

 private:
  using Table = Grid<std::int16_t>;

  int seat(std::span<const int> blocks, unsigned seated, int centre, unsigned taken,
           int beat) const;

  int count_;
  int top_;
  std::vector<int> numbers_;
  std::vector<int> heights_;
  std::vector<std::vector<int>> neighbours_;
  Table steps_;   // from a cell to another
  Table beside_;  // from a cell to any neighbour of another
};

}  // namespace gridproof::vexed

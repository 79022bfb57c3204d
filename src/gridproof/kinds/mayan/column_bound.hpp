#pragma once

#include <cstdint>
#include <memory_resource>
#include <vector>

#include "gridproof/kinds/mayan/packed_board.hpp"

namespace gridproof::mayan {

/// How many blocks of one colour stand in each column, three bits a column.
using ColumnCounts = std::uint32_t;

constexpr ColumnCounts one_in_column(int x) { return ColumnCounts{1} << (3 * x); }

constexpr ColumnCounts column_counts(Cells cells) {
  cells -= (cells >> 1) & 0x5555555555555555;
  cells = (cells & 0x3333333333333333) + ((cells >> 2) & 0x3333333333333333);
  cells = (cells + (cells >> 4)) & 0x0f0f0f0f0f0f0f0f;
  cells = (cells | (cells >> 5)) & 0x003f003f003f003f;
  cells = (cells | (cells >> 10)) & 0x00000fff00000fff;
  return static_cast<ColumnCounts>(cells | (cells >> 20)) & 0xffffff;
}

/// A lower bound on the sideways steps that the blocks of one colour must still make.
///
/// Falling keeps a block in its column, so count each block in the column where it will vanish. A
/// column that ends up with one or two blocks has no vertical run, so exactly that many horizontal
/// runs cross it. Any other column is crossed by no more runs than it has blocks. Counts that allow
/// this are *clearable*, and the bound is the number of steps to the nearest clearable counts.
class ColumnBound {
 public:
  /// The bound for a colour with only one or two blocks. It is larger than any number of moves.
  static constexpr int kHopeless = 127;

  ColumnBound(int width, std::pmr::memory_resource& memory);

  int steps_needed(ColumnCounts counts) {
    const int known = known_[counts];
    return known >= kExact ? known - kExact : compute(counts);
  }

 private:
  static constexpr int kExact = 128;

  int compute(ColumnCounts counts);
  bool is_within(ColumnCounts counts, int steps);
  bool has_neighbour_within(ColumnCounts counts, int steps);

  int width_;
  // Indexed by `ColumnCounts`. An entry is `kExact` plus the distance, or else a lower bound on it.
  std::pmr::vector<std::uint8_t> known_;
};

}  // namespace gridproof::mayan

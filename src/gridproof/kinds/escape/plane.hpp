#pragma once

#include <cstddef>
#include <memory_resource>
#include <vector>

#include "gridproof/base/bits.hpp"
#include "gridproof/base/grid.hpp"

namespace gridproof::escape {

/// One bit for each cell of a field, as `PlaneLayout` places them.
using Plane = std::pmr::vector<Word>;

/// Each row takes whole words, so a step north or south is a load from another address. A row ends
/// with a bit that is never set, so a step east or west cannot wrap into the next row. Empty words
/// before and after the rows let vector loops run past both ends. A plane is whole blocks, and so
/// the planes of an aligned array are all aligned.
class PlaneLayout {
 public:
  /// The widest vector, in words.
  static constexpr int kMaxLanes = 4;
  /// The words that a vector loop takes at a time.
  static constexpr int kBlock = 16;

  explicit PlaneLayout(Size size) : size_(size), row_words_(words_for(size.cols + 1)) {}

  Size size() const { return size_; }
  int row_words() const { return row_words_; }
  int words() const { return whole_blocks(first_word(size_.rows)) + margin(); }
  int first_word(int row) const { return margin() + row * row_words_; }
  static int whole_blocks(int words) { return (words + kBlock - 1) / kBlock * kBlock; }
  int bit_of(Cell cell) const { return first_word(cell.row) * kWordBits + cell.col; }

 private:
  int margin() const { return whole_blocks(row_words_); }

  Size size_;
  int row_words_;
};

}  // namespace gridproof::escape

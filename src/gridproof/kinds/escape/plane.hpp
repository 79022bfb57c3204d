#pragma once

#include <bit>
#include <cstddef>
#include <memory_resource>
#include <vector>

#include "gridproof/base/bits.hpp"
#include "gridproof/base/grid.hpp"

namespace gridproof::escape {

/// One bit for each cell of a field, as `PlaneLayout` places them.
using Plane = std::pmr::vector<Word>;

/// Each row takes whole bytes, so a step north or south is a load from another address. A row ends
/// with a bit that is never set, so a step east or west cannot wrap into the next row. Empty words
/// before and after the rows let vector loops run past both ends. A plane is whole blocks, and so
/// the planes of an aligned array are all aligned.
class PlaneLayout {
 public:
  /// The widest vector, in words.
  static constexpr int kMaxLanes = 4;
  /// The words that a vector loop takes at a time.
  static constexpr int kBlock = 16;

  /// Each row starts at a multiple of `row_alignment` bytes. Released programs expect whole words.
  explicit PlaneLayout(Size size, int row_alignment = sizeof(Word))
      : size_(size),
        row_bytes_((size.cols / 8 / row_alignment + 1) * row_alignment),
        margin_(whole_blocks(row_words())) {}

  Size size() const { return size_; }
  int row_bytes() const { return row_bytes_; }
  int row_words() const { return words_for(8 * row_bytes_); }
  int words() const { return whole_blocks(end_word(size_.rows - 1)) + margin_; }
  static int whole_blocks(int words) { return (words + kBlock - 1) / kBlock * kBlock; }
  int bit_of(Cell cell) const { return margin_ * kWordBits + cell.row * 8 * row_bytes_ + cell.col; }

  /// A row lies from `first_word` to before `end_word`, and may share these words with other rows.
  int first_word(int row) const { return bit_of({row, 0}) / kWordBits; }
  int end_word(int row) const { return words_for(bit_of({row + 1, 0})); }

 private:
  static_assert(std::endian::native == std::endian::little, "words are loaded from any byte");

  Size size_;
  int row_bytes_;
  int margin_;
};

}  // namespace gridproof::escape

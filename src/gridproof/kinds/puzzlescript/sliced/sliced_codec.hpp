#pragma once

#include <span>
#include <vector>

#include "gridproof/kinds/puzzlescript/sliced/key_format.hpp"
#include "gridproof/kinds/puzzlescript/sliced/sliced_board.hpp"

namespace gridproof::puzzlescript {

/// Turns all lanes of a board into keys, and back. The bits of the keys are worked out in sliced
/// form, so only those few are transposed, and never a whole board.
class SlicedCodec {
 public:
  SlicedCodec(const KeyFormat& format, SlicedBoard& board);

  struct Packing {
    Lanes overflowing;  ///< their positions do not fit
    Lanes siblings;     ///< their keys differ from those last unpacked at most in the variant
  };

  /// Makes a key of each lane.
  Packing pack();
  /// Gives the board the positions of the first `lanes` keys. The other lanes mean nothing.
  void unpack(int lanes);

  /// A key is padded with zeros to whole words.
  int key_words() const { return static_cast<int>(rows_.size()) / kWordBits; }
  Word key_word(unsigned lane, unsigned word) const {
    return rows_[row_of(lane, word)].word(static_cast<int>(lane / kWordBits));
  }
  KeyLayout::Variant variant(unsigned lane) const {
    const unsigned first = shared_bits_;
    Word bits = key_word(lane, first / kWordBits) >> first % kWordBits;
    if ((first + 8) % kWordBits == 0) bits |= key_word(lane, first / kWordBits + 1) << 8;
    return static_cast<KeyLayout::Variant>(bits);
  }
  void set_key(int lane, Key key);

 private:
  static unsigned row_of(unsigned lane, unsigned word) {
    return word * kWordBits + lane % kWordBits;
  }

  Lanes pack_list(const KeyFormat::List& list);
  void unpack_list(const KeyFormat::List& list, const Lanes& lanes);
  void transpose_rows();

  const KeyFormat& format_;
  SlicedBoard& board_;
  int shared_bits_;
  std::vector<Lanes> rows_;  // a row for each bit of a key, or once transposed the keys themselves
  std::vector<Lanes> unpacked_rows_;
  std::vector<Lanes> differences_;
  std::vector<int> numbers_;  // of the entries that `differences_` are about
  std::vector<Lanes> by_high_part_;
};

}  // namespace gridproof::puzzlescript

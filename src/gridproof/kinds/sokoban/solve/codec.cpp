#include "gridproof/kinds/sokoban/solve/codec.hpp"

#include <climits>
#include <cstring>

namespace gridproof::sokoban {

Codec::Codec(const SquareSet& box_squares, int boxes)
    : squares_(box_squares.list()),
      numbers_(std::size_t{kWordBits} * box_squares.words()),
      boxes_(boxes),
      bits_per_box_(static_cast<int>(std::bit_width(squares_.size()))) {
  for (std::size_t number = 0; number < squares_.size(); ++number)
    numbers_[squares_[number]] = static_cast<std::uint16_t>(number);
  const std::size_t as_list = std::size_t{1} * bits_per_box_ * boxes;
  if (squares_.size() <= as_list) bits_per_box_ = 0;
  // A key of a whole word is the quickest to hash and compare.
  boxes_size_ =
      std::max((std::min(squares_.size(), as_list) + CHAR_BIT - 1) / CHAR_BIT, sizeof(Word));
  key_.resize(layout_size() + 2 * sizeof(Word));
}

Key Codec::pack(const SquareSet& boxes) {
  // The key is built a word at a time, because reading a word just written as bytes would stall.
  std::uint8_t* out = key_.data();
  Word word = 0;
  int written = 0;  // bits
  const auto flush = [&] {
    std::memcpy(out, &word, sizeof word);
    out += sizeof word;
    written += kWordBits;
    word = 0;
  };
  if (bits_per_box_ < 1) {
    boxes.for_each([&](Square box) {
      while (numbers_[box] >= written + kWordBits) flush();
      word |= bit(numbers_[box] - written);
    });
  } else {
    int at = 0;
    boxes.for_each([&](Square box) {
      word |= Word{numbers_[box]} << (at - written);
      at += bits_per_box_;
      if (at < written + kWordBits) return;
      flush();
      word = Word{numbers_[box]} >> (bits_per_box_ - (at - written));
    });
  }
  while (out < &key_[boxes_size_]) flush();
  return {key_.data(), boxes_size_};
}

Key Codec::pack(const Layout& layout) {
  pack(layout.boxes);
  const auto player = static_cast<std::uint16_t>(layout.player);
  std::memcpy(&key_[boxes_size_], &player, sizeof player);
  return {key_.data(), layout_size()};
}

void Codec::unpack(Key key, SquareSet& boxes) const {
  static_assert(std::endian::native == std::endian::little, "words are read back as bytes");
  boxes.clear();
  if (bits_per_box_ < 1) {
    for (std::size_t byte = 0; byte < boxes_size_; ++byte) {
      for (unsigned bits = key[byte]; bits != 0;)
        boxes.add(squares_[byte * CHAR_BIT + pop_lowest(bits)]);
    }
    return;
  }
  Word bits = 0;
  int bit_count = 0;
  const std::uint8_t* in = key.data();
  for (int box = 0; box < boxes_; ++box) {
    for (; bit_count < bits_per_box_; bit_count += CHAR_BIT) bits |= Word{*in++} << bit_count;
    boxes.add(squares_[bits & (bit(bits_per_box_) - 1)]);
    bits >>= bits_per_box_;
    bit_count -= bits_per_box_;
  }
}

void Codec::unpack(Key key, Layout& layout) const {
  unpack(key, layout.boxes);
  layout.player = word_at<std::uint16_t>(&key[boxes_size_]);
}

}  // namespace gridproof::sokoban

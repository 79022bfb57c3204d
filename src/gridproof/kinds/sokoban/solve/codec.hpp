#pragma once

#include <cstdint>
#include <vector>

#include "gridproof/kinds/sokoban/solve/maze.hpp"
#include "gridproof/search/storage/key.hpp"

namespace gridproof::sokoban {

inline Key key_of(std::span<const Word> words) {
  return {reinterpret_cast<const std::uint8_t*>(words.data()), words.size_bytes()};
}

/// Packs boxes into a key, as a list of their squares or a bit for each square, whichever is
/// shorter. Only the squares that a box can stand on are counted. Each key lasts until the next.
class Codec {
 public:
  Codec(const SquareSet& box_squares, int boxes);

  std::size_t boxes_size() const { return boxes_size_; }
  std::size_t layout_size() const { return boxes_size_ + sizeof(std::uint16_t); }

  Key pack(const SquareSet& boxes);
  Key pack(const Layout& layout);
  void unpack(Key key, SquareSet& boxes) const;
  void unpack(Key key, Layout& layout) const;

 private:
  std::vector<Square> squares_;
  std::vector<std::uint16_t> numbers_;  // by square
  int boxes_;
  int bits_per_box_;  // 0 for a bit for each square
  std::size_t boxes_size_;
  std::vector<std::uint8_t> key_;
};

}  // namespace gridproof::sokoban

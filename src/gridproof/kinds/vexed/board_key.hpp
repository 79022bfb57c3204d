#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "gridproof/base/bit_packing.hpp"
#include "gridproof/kinds/vexed/packed_level.hpp"

namespace gridproof::vexed {

/// Packs a board at rest into a key. A *shaft* is a vertical run of open cells. The key holds the
/// height of the stack in each shaft, and then the low bits of each block's colour, plane by plane.
template <int N>
class BoardKey {
 public:
  using Bits = WideBits<N>;

  explicit BoardKey(const PackedLevel<N>& level)
      : open_(level.terrain.open),
        floors_(open_ & ~(open_ << 1)),
        colour_bits_(std::bit_width(static_cast<unsigned>(level.colours - 1))) {
    int bits = colour_bits_ * level.start.blocks().count();
    for (Bits rest = floors_; rest;) {
      const int floor = rest.pop_lowest();
      const auto depth = static_cast<unsigned>(level.terrain.shaft[floor].count());
      shafts_.push_back({floor, floor + static_cast<int>(depth)});
      for (std::size_t i = 0; depth >> i != 0; ++i, ++bits) {
        if (i == digits_.size()) digits_.emplace_back();
        digits_[i].ceilings |= Bits::only(shafts_.back().ceiling);
        for (unsigned height = 0; height <= depth; ++height) {
          if ((height >> i & 1) != 0)
            digits_[i].heights |= Bits::only(floor + static_cast<int>(height));
        }
      }
    }
    size_ = (bits + 7) / 8;
  }

  std::size_t size() const { return size_; }

  template <bool kHasBmi2>
  void pack(const BitBoard<N>& board, std::span<std::uint8_t> key) const {
    BitWriter out(key);
    const auto write = [&](const Bits& bits, const Bits& mask) {
      for (int i = 0; i < N; ++i) {
        out.write(gather_bits<kHasBmi2>(bits.words[i], mask.words[i]),
                  std::popcount(mask.words[i]));
      }
    };
    // Adding `floors_` carries up each stack, and sets the place just above it. If that height has
    // the digit, adding `open_` carries the bit on to the ceiling, where it is read.
    const Bits blocks = board.blocks();
    const Bits tops = blocks + floors_;
    for (const Digit& digit : digits_) write((tops & digit.heights) + open_, digit.ceilings);
    for (int i = 0; i < colour_bits_; ++i) write(board.planes[i], blocks);
    out.finish();
  }

  template <bool kHasBmi2>
  BitBoard<N> unpack(std::span<const std::uint8_t> key) const {
    BitReader in(key);
    const auto read = [&](Bits mask) {
      for (Word& word : mask.words)
        word = scatter_bits<kHasBmi2>(in.read(std::popcount(word)), word);
      return mask;
    };
    std::array<Bits, std::bit_width(unsigned{kMaxSide})> digits{};
    for (std::size_t i = 0; i < digits_.size(); ++i) digits[i] = read(digits_[i].ceilings);
    Bits tops;
    for (const Shaft shaft : shafts_) {
      int height = 0;
      for (std::size_t i = 0; i < digits_.size(); ++i)
        height |= static_cast<int>(digits[i].has(shaft.ceiling)) << i;
      tops |= Bits::only(shaft.floor + height);
    }
    const Bits blocks = ~(~tops + floors_);  // tops - floors

    BitBoard<N> board;
    for (int i = 0; i < colour_bits_; ++i) board.planes[i] = read(blocks);
    // The key leaves out the next plane. It holds only the last colour, whose low bits are all 0.
    if (colour_bits_ < 4) board.planes[colour_bits_] = blocks & ~board.blocks();
    return board;
  }

 private:
  struct Shaft {
    int floor;    // its lowest place
    int ceiling;  // the wall above it
  };

  /// One binary digit of all the heights.
  struct Digit {
    Bits heights;   // the places whose height in their shaft has this digit set
    Bits ceilings;  // the ceilings of the shafts that are deep enough to need this digit
  };

  Bits open_;
  Bits floors_;
  int colour_bits_;
  std::size_t size_ = 0;
  std::vector<Shaft> shafts_;
  std::vector<Digit> digits_;
};

}  // namespace gridproof::vexed

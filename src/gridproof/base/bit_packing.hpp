#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <span>

#include "gridproof/base/bits.hpp"

/// Bit streams for keys. Fields of any width follow each other from the lowest bit of byte 0.
namespace gridproof {

static_assert(std::endian::native == std::endian::little, "keys are written a word at a time");

/// The oldest x86-64 processors have no POPCNT instruction.
#if defined(__x86_64__) && !defined(__POPCNT__)
inline constexpr bool kCountsBitsQuickly = false;
#else
inline constexpr bool kCountsBitsQuickly = true;
#endif

/// Packs the bits of `value` under `mask` together (PEXT). `kHasBmi2` needs
/// `GRIDPROOF_WIDE_TARGET`.
template <bool kHasBmi2>
Word gather_bits(Word value, Word mask) {
  Word gathered = 0;
#if defined(__x86_64__)
  if constexpr (kHasBmi2) {
    asm("pext %2, %1, %0" : "=r"(gathered) : "r"(value), "r"(mask));
    return gathered;
  }
#endif
  if constexpr (kCountsBitsQuickly) {
    for (value &= mask; value != 0; value &= value - 1)
      gathered |= bit(std::popcount(mask & (value - 1) & ~value));
  } else {
    for (int at = 0; mask != 0; ++at) gathered |= ((value >> pop_lowest(mask)) & 1) << at;
  }
  return gathered;
}

/// Spreads the low bits of `value` over the set bits of `mask` (PDEP).
template <bool kHasBmi2>
Word scatter_bits(Word value, Word mask) {
  Word scattered = 0;
#if defined(__x86_64__)
  if constexpr (kHasBmi2) {
    asm("pdep %2, %1, %0" : "=r"(scattered) : "r"(value), "r"(mask));
    return scattered;
  }
#endif
  for (; mask != 0; value >>= 1) scattered |= (value & 1) << pop_lowest(mask);
  return scattered;
}

class BitWriter {
 public:
  explicit BitWriter(std::span<std::uint8_t> bytes) : rest_(bytes) {}

  /// `value` has no bits beyond `width`, which is at most 64.
  void write(Word value, int width) {
    pending_ |= value << used_;
    used_ += width;
    if (used_ < kWordBits) return;
    std::memcpy(rest_.data(), &pending_, sizeof pending_);
    rest_ = rest_.subspan(sizeof pending_);
    used_ -= kWordBits;
    pending_ = used_ == 0 ? 0 : value >> (width - used_);
  }

  void finish() {
    if (rest_.size() >= sizeof pending_) {
      std::memcpy(rest_.data(), &pending_, sizeof pending_);
    } else {
      for (std::size_t i = 0; i < rest_.size(); ++i)
        rest_[i] = static_cast<std::uint8_t>(pending_ >> (8 * i));
    }
  }

 private:
  std::span<std::uint8_t> rest_;
  Word pending_ = 0;
  int used_ = 0;
};

/// Reads what a `BitWriter` wrote, and zeros past the end.
class BitReader {
 public:
  explicit BitReader(std::span<const std::uint8_t> bytes) : rest_(bytes) {}

  Word read(int width) {
    Word value = pending_;
    if (width > left_) {
      const Word next = next_word();
      value |= next << left_;
      pending_ = (next >> 1) >> (width - left_ - 1);
      left_ += kWordBits;
    } else {
      pending_ >>= width;
    }
    left_ -= width;
    return width == kWordBits ? value : value & (bit(width) - 1);
  }

 private:
  Word next_word() {
    Word word = 0;
    if (rest_.size() >= sizeof word) {
      std::memcpy(&word, rest_.data(), sizeof word);
      rest_ = rest_.subspan(sizeof word);
    } else {
      for (std::size_t i = 0; i < rest_.size(); ++i) word |= Word{rest_[i]} << (8 * i);
      rest_ = {};
    }
    return word;
  }

  std::span<const std::uint8_t> rest_;
  Word pending_ = 0;
  int left_ = 0;
};

}  // namespace gridproof

#pragma once

#include <bit>
#include <concepts>
#include <cstddef>
#include <cstdint>

namespace gridproof {

using Word = std::uint64_t;
inline constexpr int kWordBits = 64;

constexpr Word bit(int index) { return Word{1} << index; }

constexpr int words_for(int bits) { return (bits + kWordBits - 1) / kWordBits; }

constexpr bool test_bit(const Word* words, std::size_t index) {
  return ((words[index / kWordBits] >> (index % kWordBits)) & 1) != 0;
}

constexpr void set_bit(Word* words, std::size_t index) {
  words[index / kWordBits] |= Word{1} << (index % kWordBits);
}

constexpr void clear_bit(Word* words, std::size_t index) {
  words[index / kWordBits] &= ~(Word{1} << (index % kWordBits));
}

constexpr bool has_several(Word bits) { return (bits & (bits - 1)) != 0; }

/// Removes the lowest set bit, which must exist, and returns its index.
template <std::unsigned_integral Bits>
constexpr int pop_lowest(Bits& bits) {
  const int index = std::countr_zero(bits);
  bits &= bits - 1;
  return index;
}

/// A bijection in which every input bit affects every output bit (the SplitMix64 finaliser).
constexpr Word mix(Word x) {
  x = (x ^ (x >> 30)) * 0xbf58476d1ce4e5b9;
  x = (x ^ (x >> 27)) * 0x94d049bb133111eb;
  return x ^ (x >> 31);
}

}  // namespace gridproof

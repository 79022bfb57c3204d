#pragma once

#include <array>
#include <bit>

#include "gridproof/base/bits.hpp"

namespace gridproof {

/// A set of `64 * N` bits with the operators of an integer. With one word it is just as fast.
template <int N>
struct WideBits {
  static constexpr int kBits = N * kWordBits;

  std::array<Word, N> words{};

  static constexpr WideBits only(int index) {
    WideBits bits;
    bits.words[N == 1 ? 0 : index / kWordBits] = bit(index % kWordBits);
    return bits;
  }

  friend constexpr bool operator==(const WideBits& a, const WideBits& b) { return !(a ^ b); }

  constexpr explicit operator bool() const {
    Word all = 0;
    for (const Word word : words) all |= word;
    return all != 0;
  }

  constexpr bool has(int index) const { return static_cast<bool>(*this & only(index)); }

  constexpr int count() const {
    int total = 0;
    for (const Word word : words) total += std::popcount(word);
    return total;
  }

  /// Removes the lowest set bit, which must exist, and returns its index.
  constexpr int pop_lowest() {
    int word = 0;
    while (word < N - 1 && words[word] == 0) ++word;
    return word * kWordBits + gridproof::pop_lowest(words[word]);
  }

  /// A multiplicative hash. Its high bits are the best mixed.
  constexpr Word scrambled() const {
    Word hash = 0;
    for (const Word word : words) hash = (std::rotl(hash, 32) ^ word) * 0x9e3779b97f4a7c15;
    return hash;
  }

  constexpr WideBits& operator&=(const WideBits& other) {
    for (int i = 0; i < N; ++i) words[i] &= other.words[i];
    return *this;
  }
  constexpr WideBits& operator|=(const WideBits& other) {
    for (int i = 0; i < N; ++i) words[i] |= other.words[i];
    return *this;
  }
  constexpr WideBits& operator^=(const WideBits& other) {
    for (int i = 0; i < N; ++i) words[i] ^= other.words[i];
    return *this;
  }

  friend constexpr WideBits operator&(WideBits a, const WideBits& b) { return a &= b; }
  friend constexpr WideBits operator|(WideBits a, const WideBits& b) { return a |= b; }
  friend constexpr WideBits operator^(WideBits a, const WideBits& b) { return a ^= b; }
  friend constexpr WideBits operator~(WideBits a) {
    for (Word& word : a.words) word = ~word;
    return a;
  }

  friend constexpr WideBits operator+(WideBits a, const WideBits& b) {
    bool carry = false;
    for (int i = 0; i < N; ++i) {
      a.words[i] += b.words[i] + (carry ? 1 : 0);
      carry = carry ? a.words[i] <= b.words[i] : a.words[i] < b.words[i];
    }
    return a;
  }

  // Shifts are by 1 to 63.
  friend constexpr WideBits operator<<(WideBits a, int by) {
    for (int i = N - 1; i > 0; --i)
      a.words[i] = a.words[i] << by | a.words[i - 1] >> (kWordBits - by);
    a.words[0] <<= by;
    return a;
  }
  friend constexpr WideBits operator>>(WideBits a, int by) {
    for (int i = 0; i < N - 1; ++i)
      a.words[i] = a.words[i] >> by | a.words[i + 1] << (kWordBits - by);
    a.words[N - 1] >>= by;
    return a;
  }
};

}  // namespace gridproof

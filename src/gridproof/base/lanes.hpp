#pragma once

#include <array>
#include <bit>
#include <span>

#include "gridproof/base/bits.hpp"
#include "gridproof/base/machine.hpp"

/// Bit slicing: many independent cases are worked on at once, each in one bit of a wide word.
namespace gridproof {

/// A bit for each case.
class Lanes {
 public:
  static constexpr int kWords = 8;
  static constexpr int kCount = kWords * kWordBits;

  static Lanes all() { return ~Lanes(); }
  static Lanes first(int count) {
    Lanes lanes;
    for (int word = 0; word < kWords && count > 0; ++word, count -= kWordBits)
      lanes.set_word(word, count < kWordBits ? bit(count) - 1 : ~Word{0});
    return lanes;
  }
  static Lanes only(int lane) {
    Lanes lanes;
    lanes.set_word(lane / kWordBits, bit(lane % kWordBits));
    return lanes;
  }

  Word word(int index) const { return parts_[index / kPartWords][index % kPartWords]; }
  void set_word(int index, Word bits) { parts_[index / kPartWords][index % kPartWords] = bits; }
  bool has(int lane) const { return (word(lane / kWordBits) >> lane % kWordBits & 1) != 0; }

  bool any() const {
    Part merged = parts_[0];
    for (int part = 1; part < kParts; ++part) merged |= parts_[part];
    merged |= __builtin_shufflevector(merged, merged, 2, 3, 0, 1);
    return (merged[0] | merged[1]) != 0;
  }
  int count() const {
    int sum = 0;
    for (int index = 0; index < kWords; ++index) sum += std::popcount(word(index));
    return sum;
  }
  template <class Visit>
  void for_each(Visit visit) const {
    for (int index = 0; index < kWords; ++index) {
      for (Word rest = word(index); rest != 0;) visit(index * kWordBits + pop_lowest(rest));
    }
  }

  Lanes& operator&=(const Lanes& other) { return update([&](int i) { parts_[i] &= other.parts_[i]; }); }
  Lanes& operator|=(const Lanes& other) { return update([&](int i) { parts_[i] |= other.parts_[i]; }); }
  Lanes& operator^=(const Lanes& other) { return update([&](int i) { parts_[i] ^= other.parts_[i]; }); }
  /// Applies the word to each of its words.
  Lanes& operator^=(Word bits) { return update([&](int i) { parts_[i] ^= bits; }); }
  Lanes operator~() const { return Lanes(*this) ^= ~Word{0}; }
  friend Lanes operator&(const Lanes& a, const Lanes& b) { return Lanes(a) &= b; }
  friend Lanes operator|(const Lanes& a, const Lanes& b) { return Lanes(a) |= b; }
  friend Lanes operator^(const Lanes& a, const Lanes& b) { return Lanes(a) ^= b; }

  /// Turns 64 bits of each lane into a word for each lane, or back. Bit `b` of lane `64 * w + r`
  /// starts in row `b`, and ends in word `w` of row `r`.
  friend void transpose(std::span<Lanes, kWordBits> rows) {
    Word low_halves = UINT32_MAX;
    for (int half = kWordBits / 2; half > 0; half /= 2, low_halves ^= low_halves << half) {
      for (int row = 0; row < kWordBits; row = (row + half + 1) & ~half) {
        for (int part = 0; part < kParts; ++part) {
          Part& upper = rows[row].parts_[part];
          Part& lower = rows[row + half].parts_[part];
          const Part swapped = (upper >> half ^ lower) & low_halves;
          upper ^= swapped << half;
          lower ^= swapped;
        }
      }
    }
  }

 private:
  static constexpr int kPartWords = 4;
  static constexpr int kParts = kWords / kPartWords;
  using Part = Word __attribute__((vector_size(kPartWords * sizeof(Word))));

  template <class Change>
  Lanes& update(Change change) {
    for (int part = 0; part < kParts; ++part) change(part);
    return *this;
  }

  // NOLINTNEXTLINE(*-avoid-c-arrays): as a template's argument, `Part` would lose its attribute
  alignas(sizeof(Part)) Part parts_[kParts] = {};
};

namespace detail {

template <class Job>
[[gnu::noinline]] GRIDPROOF_WIDE_TARGET void run_wide(Job& job) {
  job();
}

template <class Job>
[[gnu::noinline, gnu::flatten]] void run_portable(Job& job) {
  job();
}

}  // namespace detail

/// Compiles a job twice, and runs the one for wide vectors if `is_wide`. See `has_wide_vectors`.
template <class Job>
void run_vectorised(bool is_wide, Job job) {
#if defined(__x86_64__)
  if (is_wide) return detail::run_wide(job);
#endif
  static_cast<void>(is_wide);
  detail::run_portable(job);
}

}  // namespace gridproof

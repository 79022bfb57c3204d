#pragma once

#include <cstring>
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

  // g++ copies a trivial class in 16-byte pieces, and the next wide load then stalls on those.
  // NOLINTBEGIN(*-use-equals-default,*-self-assignment)
  Lanes() = default;
  Lanes(const Lanes& other) : low_(other.low_), high_(other.high_) {}
  Lanes& operator=(const Lanes& other) {
    low_ = other.low_;
    high_ = other.high_;
    return *this;
  }
  ~Lanes() = default;
  // NOLINTEND(*-use-equals-default,*-self-assignment)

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

  Word word(int index) const {
    Word bits = 0;
    std::memcpy(&bits, reinterpret_cast<const char*>(this) + index * sizeof bits, sizeof bits);
    return bits;
  }
  void set_word(int index, Word bits) {
    std::memcpy(reinterpret_cast<char*>(this) + index * sizeof bits, &bits, sizeof bits);
  }
  bool has(int lane) const { return (word(lane / kWordBits) >> lane % kWordBits & 1) != 0; }

  bool any() const {
    const Half either = low_ | high_;
    const auto folded = __builtin_shufflevector(either, either, 0, 1) |
                        __builtin_shufflevector(either, either, 2, 3);
    return (folded[0] | folded[1]) != 0;
  }
  template <class Visit>
  void for_each(Visit visit) const {
    for (int index = 0; index < kWords; ++index) {
      for (Word rest = word(index); rest != 0;) visit(index * kWordBits + pop_lowest(rest));
    }
  }

  Lanes& operator&=(const Lanes& other) {
    low_ &= other.low_;
    high_ &= other.high_;
    return *this;
  }
  Lanes& operator|=(const Lanes& other) {
    low_ |= other.low_;
    high_ |= other.high_;
    return *this;
  }
  Lanes& operator^=(const Lanes& other) {
    low_ ^= other.low_;
    high_ ^= other.high_;
    return *this;
  }
  /// Applies the word to each of its words.
  Lanes& operator^=(Word bits) {
    low_ ^= bits;
    high_ ^= bits;
    return *this;
  }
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
        for (const auto part : {&Lanes::low_, &Lanes::high_}) {
          Half& upper = rows[row].*part;
          Half& lower = rows[row + half].*part;
          const Half swapped = (upper >> half ^ lower) & low_halves;
          upper ^= swapped << half;
          lower ^= swapped;
        }
      }
    }
  }

 private:
  using Half = Word __attribute__((vector_size(kWords / 2 * sizeof(Word))));

  alignas(sizeof(Half)) Half low_ = {};
  Half high_ = {};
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

#pragma once

#include <algorithm>
#include <bit>
#include <utility>
#include <vector>

#include "gridproof/base/bits.hpp"

namespace gridproof::sokoban {

/// A cell of a `Maze`, numbered row by row. It fits in 14 bits.
using Square = int;
inline constexpr Square kNoSquare = -1;

/// A bit board. All the sets of one maze have the same number of words.
class SquareSet {
 public:
  explicit SquareSet(int words = 0) : words_(words) {}

  friend bool operator==(const SquareSet&, const SquareSet&) = default;

  int words() const { return static_cast<int>(words_.size()); }
  Word* data() { return words_.data(); }
  const Word* data() const { return words_.data(); }
  Word& operator[](int word) { return words_[word]; }
  Word operator[](int word) const { return words_[word]; }

  bool has(Square square) const { return test_bit(data(), square); }
  void add(Square square) { set_bit(data(), square); }
  void remove(Square square) { clear_bit(data(), square); }
  void move(Square from, Square to) {
    remove(from);
    add(to);
  }
  void clear() { std::ranges::fill(words_, 0); }

  SquareSet& operator|=(const SquareSet& other) {
    for (int i = 0; i < words(); ++i) words_[i] |= other[i];
    return *this;
  }
  SquareSet& operator&=(const SquareSet& other) {
    for (int i = 0; i < words(); ++i) words_[i] &= other[i];
    return *this;
  }
  SquareSet& operator-=(const SquareSet& other) {
    for (int i = 0; i < words(); ++i) words_[i] &= ~other[i];
    return *this;
  }

  bool empty() const { return lowest() == kNoSquare; }

  int count() const {
    int total = 0;
    for (const Word word : words_) total += std::popcount(word);
    return total;
  }

  Square lowest() const {
    return lowest_of([&](int i) { return words_[i]; });
  }
  Square lowest_outside(const SquareSet& other) const {
    return lowest_of([&](int i) { return words_[i] & ~other[i]; });
  }
  bool is_within(const SquareSet& other) const { return lowest_outside(other) == kNoSquare; }

  /// Visits the squares in order. `visit` may remove the one that it is given.
  template <class Visit>
  void for_each(Visit visit) const {
    for (int i = 0; i < words(); ++i) {
      for (Word rest = words_[i]; rest != 0;) visit(i * kWordBits + pop_lowest(rest));
    }
  }

  std::vector<Square> list() const {
    std::vector<Square> squares;
    for_each([&](Square square) { squares.push_back(square); });
    return squares;
  }

 private:
  template <class WordAt>
  Square lowest_of(WordAt word_at) const {
    for (int i = 0; i < words(); ++i) {
      if (const Word word = word_at(i); word != 0) return i * kWordBits + std::countr_zero(word);
    }
    return kNoSquare;
  }

  std::vector<Word> words_;
};

}  // namespace gridproof::sokoban

#pragma once

#include <algorithm>
#include <cstddef>
#include <span>
#include <vector>

#include "gridproof/base/bits.hpp"
#include "gridproof/base/grid.hpp"

/// A plane has a bit for each cell of a level. It goes column by column, as movement does.
namespace gridproof::puzzlescript {

struct Geometry {
  Size size;

  int words() const { return words_for(size.area()); }
  int index(Cell cell) const { return cell.col * size.rows + cell.row; }
  Cell cell(int index) const { return {index % size.rows, index / size.rows}; }
};

/// One plane for each feature.
class Planes {
 public:
  Planes() = default;
  Planes(int count, int words) : words_(words), bits_(static_cast<std::size_t>(count) * words) {}

  std::span<Word> operator[](int plane) { return std::span(bits_).subspan(plane * words_, words_); }
  std::span<const Word> operator[](int plane) const {
    return std::span(bits_).subspan(plane * words_, words_);
  }

 private:
  std::size_t words_ = 0;
  std::vector<Word> bits_;
};

inline bool is_empty(std::span<const Word> plane) {
  return std::ranges::all_of(plane, [](Word word) { return word == 0; });
}

/// Returns the 64 bits from bit `at` of two adjacent words. `at` must be below 64.
constexpr Word bits_across(Word low, Word high, int at) {
  return low >> at | high << 1 << (~at & 63);
}

/// Returns the 64 bits from bit `at`, which may be negative or beyond the first word.
inline Word bits_from(const Word* words, std::ptrdiff_t at) {
  return bits_across(words[at >> 6], words[(at >> 6) + 1], static_cast<int>(at & 63));
}

/// Like `bits_from`, but bits outside the plane read as zero.
inline Word bits_within(std::span<const Word> plane, std::ptrdiff_t at) {
  const auto word = [&](std::ptrdiff_t i) {
    return i >= 0 && i < std::ssize(plane) ? plane[i] : 0;
  };
  return bits_across(word(at >> 6), word((at >> 6) + 1), static_cast<int>(at & 63));
}

/// A set of a plane's words, with a bit for each. The last bit also stands for all later words.
using WordSet = Word;

constexpr WordSet only_word(int word) { return bit(std::min(word, kWordBits - 1)); }

inline WordSet busy_words(std::span<const Word> plane) {
  WordSet busy = 0;
  WordSet own = 1;
  for (const Word word : plane) {
    busy |= word != 0 ? own : 0;
    own = own << 1 | (own & bit(kWordBits - 1));
  }
  return busy;
}

template <class Visit>
[[gnu::always_inline]] inline void for_each_word(WordSet set, int words, Visit visit) {
  while (set != 0) {
    for (int word = pop_lowest(set);; ++word) {
      visit(word);
      if (word < kWordBits - 1 || word + 1 >= words) break;
    }
  }
}

template <class Visit>
void for_each_bit(std::span<const Word> plane, Visit visit) {
  for (std::size_t i = 0; i < plane.size(); ++i) {
    for (Word rest = plane[i]; rest != 0;)
      visit(static_cast<int>(i) * kWordBits + pop_lowest(rest));
  }
}

}  // namespace gridproof::puzzlescript

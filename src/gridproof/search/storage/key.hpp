#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <span>

#include "gridproof/base/bits.hpp"

namespace gridproof {

/// A state packed without loss, in a number of bytes that is fixed per level.
using Key = std::span<const std::uint8_t>;

/// States are numbered from 0 in the order in which they are first stored.
using StateId = std::uint32_t;

// Keys are only a few words long, so these loops beat calls into the C library. Each reads its last
// word from the end of the key, even if that overlaps the word before.

template <class W = Word>
W word_at(const std::uint8_t* bytes) {
  W word = 0;
  std::memcpy(&word, bytes, sizeof word);
  return word;
}

/// Packs a key of under 8 bytes into a word. Different keys of one size give different words.
inline Word short_key(Key key) {
  if (key.empty()) return 0;
  if (key.size() < sizeof(std::uint32_t))
    return Word{key.front()} | Word{key[key.size() / 2]} << 8 | Word{key.back()} << 16;
  return Word{word_at<std::uint32_t>(key.data())} << 32 |
         word_at<std::uint32_t>(&key[key.size() - sizeof(std::uint32_t)]);
}

inline std::uint64_t hash_of(Key key) {
  if (key.size() < sizeof(Word)) return mix(short_key(key));
  const std::size_t last = key.size() - sizeof(Word);
  Word hash = 0;
  for (std::size_t at = 0; at < last; at += sizeof(Word)) {
    hash = (hash ^ word_at(&key[at])) * 0x9e3779b97f4a7c15;
    hash ^= hash >> 29;
  }
  return mix(hash ^ word_at(&key[last]));
}

inline bool same_key(Key a, const std::uint8_t* b) {
  if (a.size() < sizeof(Word)) return short_key(a) == short_key({b, a.size()});
  const std::size_t last = a.size() - sizeof(Word);
  Word differences = word_at(&a[last]) ^ word_at(b + last);
  for (std::size_t at = 0; at < last; at += sizeof(Word))
    differences |= word_at(&a[at]) ^ word_at(b + at);
  return differences == 0;
}

inline void copy_key(Key key, std::uint8_t* to) {
  const auto copy_ends = [&](std::size_t width) {
    std::memcpy(to, key.data(), width);
    std::memcpy(to + key.size() - width, &key[key.size() - width], width);
  };
  if (key.size() > 4 * sizeof(Word) || key.size() < sizeof(std::uint32_t)) {
    std::memcpy(to, key.data(), key.size());
  } else if (key.size() >= 2 * sizeof(Word)) {
    copy_ends(2 * sizeof(Word));
  } else if (key.size() >= sizeof(Word)) {
    copy_ends(sizeof(Word));
  } else {
    copy_ends(sizeof(std::uint32_t));
  }
}

}  // namespace gridproof

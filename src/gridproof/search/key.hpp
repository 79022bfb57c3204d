#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <span>

#include "gridproof/base/bits.hpp"

namespace gridproof {

/// A state without loss, in a number of bytes that is fixed per level.
using Key = std::span<const std::uint8_t>;

/// States are numbered from 0 in the order in which they are first stored.
using StateId = std::uint32_t;

// Keys are a few words long, where these loops beat calls into the C library. Each takes the last
// word from the key's end, overlapping the one before.

inline Word word_at(const std::uint8_t* bytes) {
  Word word = 0;
  std::memcpy(&word, bytes, sizeof word);
  return word;
}

inline Word short_key(Key key) {
  Word word = 0;
  for (const std::uint8_t byte : key) word = word << 8 | byte;
  return word;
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

}  // namespace gridproof

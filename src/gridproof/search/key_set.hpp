#pragma once

#include <cstddef>
#include <cstdint>
#include <memory_resource>
#include <span>
#include <vector>

#include "gridproof/search/record_array.hpp"

namespace gridproof {

/// States are numbered from 0 in the order in which they are first stored.
using StateId = std::uint32_t;

struct Insertion {
  StateId id;
  bool is_new;
};

/// A set of byte strings of one length. The hash only says where to look: keys are compared whole.
class KeySet {
 public:
  using Key = std::span<const std::uint8_t>;
  using Hash = std::uint64_t (*)(Key);

  static std::uint64_t default_hash(Key key);

  KeySet(std::size_t key_size, std::pmr::memory_resource& memory, Hash hash = default_hash);

  /// After an exception the stored keys can still be read, but no more can be added.
  Insertion insert(Key key);

  Key operator[](StateId id) const { return keys_.record(id); }
  StateId size() const { return static_cast<StateId>(keys_.size()); }

 private:
  void grow();
  std::uint32_t index_mask() const { return static_cast<std::uint32_t>(slots_.size() - 1); }
  std::uint32_t tag_of(std::uint64_t hash) const {
    return static_cast<std::uint32_t>(hash >> 32) & ~index_mask();
  }

  Hash hash_;
  RecordArray<std::uint8_t> keys_;
  // Linear probing over a power of two. A slot is 0, or holds id + 1 under `index_mask()` and,
  // in the bits left over, a part of the hash that spares most comparisons of keys.
  std::pmr::vector<std::uint32_t> slots_;
};

}  // namespace gridproof

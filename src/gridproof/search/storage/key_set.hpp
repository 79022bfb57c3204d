#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <memory_resource>
#include <optional>
#include <vector>

#include "gridproof/base/machine.hpp"
#include "gridproof/search/storage/key.hpp"
#include "gridproof/search/storage/record_array.hpp"

namespace gridproof {

struct Insertion {
  StateId id;
  bool is_new;
};

/// A hash set of keys of one length, each followed by `note_size` bytes for the caller's use. Keys
/// are compared in full, so a hash collision never merges two states.
class KeySet {
 public:
  using Hash = std::uint64_t (*)(Key);

  /// Sets that fill at the same rate should differ in `phase`, from 0 to 15. They then grow at
  /// different times, which lowers their peak memory.
  KeySet(std::size_t key_size, std::pmr::memory_resource& memory, std::size_t note_size = 0,
         Hash hash = hash_of, int phase = 0);

  /// After an exception the stored keys can still be read, and `insert` tries to grow again.
  Insertion insert(Key key) { return insert(key, hash_(key)); }

  Insertion insert(Key key, std::uint64_t hash) {
    make_room();
    const std::uint32_t tag = tag_of(hash);
    for (std::uint32_t group = home_of(hash);; group = after(group)) {
      if (const auto id = find_in(group, tag, key)) return {*id, false};
      if (const unsigned empty = match(group, UINT32_MAX, 0)) {
        copy_key(key, records_.add_for_overwrite().data());
        slots_[group + std::countr_zero(empty)] = tag | (size() - 1);
        return {size() - 1, true};
      }
    }
  }

  std::optional<StateId> find(Key key) const {
    const std::uint64_t hash = hash_(key);
    for (std::uint32_t group = home_of(hash);; group = after(group)) {
      if (const auto id = find_in(group, tag_of(hash), key)) return id;
      if (match(group, UINT32_MAX, 0) != 0) return std::nullopt;
    }
  }

  void make_room() {
    if (size() >= capacity_) grow();
  }

  /// An insertion has two cache misses: the slot, and the key that it points to. To overlap them,
  /// call `prefetch_slot` for a whole batch, and then `prefetch_key`.
  void prefetch_slot(std::uint64_t hash) const {
    const std::uint32_t group = home_of(hash);
    prefetch(&slots_[group]);
    prefetch(&slots_[after(group)]);  // up to a third of the groups overflow
  }
  void prefetch_key(std::uint64_t hash) const {
    const std::uint32_t home = home_of(hash);
    const std::uint32_t next = after(home);
    const unsigned matches =
        match(home, ~index_mask_, tag_of(hash)) | match(next, ~index_mask_, tag_of(hash)) << kGroup;
    const unsigned first = std::countr_zero(matches | 1U << 2 * kGroup);
    // With no match, fetching any record is cheaper than a branch.
    const StateId id = id_in(slots_[(first < kGroup ? home : next) + first % kGroup]);
    if (size() > 0) prefetch_record(id & -StateId{matches != 0});
  }
  void prefetch_record(StateId id) const {
    prefetch(&records_.record(id).front());
    prefetch(&records_.record(id).back());
  }

  Key operator[](StateId id) const { return records_.record(id).first(key_size_); }
  std::uint8_t* note(StateId id) { return &records_[id] + key_size_; }
  const std::uint8_t* note(StateId id) const { return &records_[id] + key_size_; }
  StateId size() const { return static_cast<StateId>(records_.size()); }

 private:
  static constexpr std::uint32_t kGroup = 8;
  static constexpr std::uint32_t kKeysPerGroup = 7;
  static constexpr std::uint32_t kInUse = std::uint32_t{1} << 31;

  void grow() { rebuild(std::size_t{capacity_} / kKeysPerGroup * 3 / 2); }
  void rebuild(std::size_t groups);
  std::uint32_t home_of(std::uint64_t hash) const {
    return static_cast<std::uint32_t>((hash & UINT32_MAX) * (slots_.size() / kGroup) >> 32) *
           kGroup;
  }
  std::uint32_t after(std::uint32_t group) const {
    return group + kGroup == slots_.size() ? 0 : group + kGroup;
  }
  std::uint32_t tag_of(std::uint64_t hash) const {
    return (static_cast<std::uint32_t>(hash >> 32) & ~index_mask_) | kInUse;
  }
  StateId id_in(std::uint32_t slot) const { return slot & index_mask_; }

  [[gnu::always_inline]] std::optional<StateId> find_in(std::uint32_t group, std::uint32_t tag,
                                                        Key key) const {
    for (unsigned matches = match(group, ~index_mask_, tag); matches != 0;) {
      const StateId id = id_in(slots_[group + pop_lowest(matches)]);
      if (same_key(key, &records_[id])) return id;
    }
    return std::nullopt;
  }

  /// Returns a bit for each slot of a group whose bits under `mask` equal `value`.
  unsigned match(std::uint32_t group, std::uint32_t mask, std::uint32_t value) const {
    unsigned matches = 0;
#ifdef __SSE2__
    using Four = std::uint32_t __attribute__((vector_size(16)));
    using FourSigns = float __attribute__((vector_size(16)));
    for (std::uint32_t i = 0; i < kGroup; i += 4) {
      Four slots{};
      std::memcpy(&slots, &slots_[group + i], sizeof slots);
      matches |= __builtin_ia32_movmskps(reinterpret_cast<FourSigns>((slots & mask) == value)) << i;
    }
#elif defined(__wasm_simd128__)
    using Four = std::int32_t __attribute__((vector_size(16)));
    for (std::uint32_t i = 0; i < kGroup; i += 4) {
      Four slots{};
      std::memcpy(&slots, &slots_[group + i], sizeof slots);
      matches |= __builtin_wasm_bitmask_i32x4((slots & std::int32_t(mask)) == std::int32_t(value))
                 << i;
    }
#else
    for (std::uint32_t i = 0; i < kGroup; ++i)
      matches |= unsigned{(slots_[group + i] & mask) == value} << i;
#endif
    return matches;
  }

  Hash hash_;
  std::size_t key_size_;
  RecordArray<std::uint8_t> records_;
  // The table uses open addressing, and probes a whole group at once. An empty slot is 0. Any other
  // holds an id under `index_mask_`, and hash bits in the rest, which avoid most key comparisons.
  std::pmr::vector<std::uint32_t> slots_;
  std::uint32_t index_mask_ = 0;
  StateId capacity_ = 0;
};

}  // namespace gridproof

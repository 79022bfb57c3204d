#pragma once

#include <algorithm>
#include <cstdint>
#include <memory_resource>
#include <stdexcept>
#include <vector>

#include "gridproof/search/space.hpp"
#include "gridproof/search/storage/key_set.hpp"
#include "gridproof/search/storage/record_array.hpp"

namespace gridproof {

/// The states seen so far, for a space with a perfect index.
template <Indexed S>
class ArrayStore {
 public:
  using State = typename S::State;

  ArrayStore(const S& space, std::pmr::memory_resource& memory)
      : space_(space), ids_(space.state_count(), kAbsent, &memory), indices_(memory) {}

  Insertion insert(const State& state) {
    const std::uint32_t index = space_.index_of(state);
    if (index >= ids_.size()) throw std::out_of_range("index_of() must be below state_count()");
    if (ids_[index] != kAbsent) return {ids_[index], false};
    indices_.push_back(index);
    ids_[index] = size() - 1;
    return {ids_[index], true};
  }

  /// Queues a state for `insert_offered`. Inserting in batches lets a hashed store prefetch.
  void offer(const State& state) { offered_.push_back(insert(state).id); }

  /// Inserts the offered states, and visits their ids in order.
  template <class Visit>
  void insert_offered(Visit visit) {
    for (const StateId id : offered_) visit(id);
    offered_.clear();
  }
  void withdraw_offers() { offered_.clear(); }

  bool holds_at(StateId id, const State& state) { return indices_[id] == space_.index_of(state); }
  State operator[](StateId id) const { return space_.state_at(indices_[id]); }
  StateId size() const { return static_cast<StateId>(indices_.size()); }

 private:
  static constexpr StateId kAbsent = UINT32_MAX;

  const S& space_;
  std::pmr::vector<StateId> ids_;
  RecordArray<std::uint32_t> indices_;
  std::vector<StateId> offered_;
};

/// The states seen so far, for a space with keys.
template <Keyed S>
class HashedStore {
 public:
  using State = typename S::State;

  HashedStore(const S& space, std::pmr::memory_resource& memory)
      : space_(space), keys_(space.key_size(), memory), scratch_(space.key_size()) {}

  Insertion insert(const State& state) { return keys_.insert(key_of(state)); }

  void offer(const State& state) {
    const std::size_t end = (hashes_.size() + 1) * scratch_.size();
    if (offered_.size() < end) offered_.resize(2 * end);
    const auto key = std::span(offered_).subspan(end - scratch_.size(), scratch_.size());
    std::ranges::fill(key, 0);
    space_.pack(state, key);
    hashes_.push_back(hash_of(key));
  }

  template <class Visit>
  void insert_offered(Visit visit) {
    // The table is empty if it failed to grow earlier, so it is rebuilt before any prefetch.
    keys_.make_room();
    for (const std::uint64_t hash : hashes_) keys_.prefetch_slot(hash);
    for (const std::uint64_t hash : hashes_) keys_.prefetch_key(hash);
    for (std::size_t i = 0; i < hashes_.size(); ++i)
      visit(
          keys_.insert(Key(offered_).subspan(i * scratch_.size(), scratch_.size()), hashes_[i]).id);
    hashes_.clear();
  }
  void withdraw_offers() { hashes_.clear(); }

  bool holds_at(StateId id, const State& state) {
    return std::ranges::equal(keys_[id], key_of(state));
  }
  State operator[](StateId id) const { return space_.unpack(keys_[id]); }
  StateId size() const { return keys_.size(); }

 private:
  Key key_of(const State& state) {
    std::ranges::fill(scratch_, 0);
    space_.pack(state, scratch_);
    return scratch_;
  }

  const S& space_;
  KeySet keys_;
  std::vector<std::uint8_t> scratch_;
  std::vector<std::uint8_t> offered_;
  std::vector<std::uint64_t> hashes_;
};

template <Space S>
auto make_store(const S& space, std::pmr::memory_resource& memory) {
  if constexpr (Indexed<S>) {
    return ArrayStore<S>(space, memory);
  } else {
    return HashedStore<S>(space, memory);
  }
}

template <Space S>
using Store = decltype(make_store(std::declval<const S&>(), *std::pmr::new_delete_resource()));

}  // namespace gridproof

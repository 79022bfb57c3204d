#pragma once

#include <cstring>
#include <deque>
#include <memory_resource>
#include <utility>
#include <vector>

#include "gridproof/search/parallel/expander.hpp"
#include "gridproof/search/storage/key_set.hpp"

namespace gridproof {

/// One shard's states in the order of their discovery, each with the low byte of its parent's id.
/// If keys have variants, the table holds their shared parts, each with a bit for every variant
/// that has been seen. A state then takes six bytes, and the table is small enough to stay cached.
class alignas(64) BreadthFirstShard {
 public:
  BreadthFirstShard(KeyLayout layout, std::pmr::memory_resource& memory, int number)
      : layout_(layout),
        keys_(layout.shared_size(), memory, layout.has_variants() ? (layout.variants + 7) / 8 : 1,
              hash_of, number),
        entries_(memory, kEntryBytes),
        origins_(&memory) {}

  /// The table into which children are inserted, before they are given to `add`.
  KeySet& keys() { return keys_; }
  StateId size() const {
    return layout_.has_variants() ? static_cast<StateId>(entries_.size()) : keys_.size();
  }

  /// Does nothing if the state is known.
  void add(Insertion insertion, Key key, StateId parent) {
    std::uint8_t* const note = keys_.note(insertion.id);
    if (!layout_.has_variants()) {
      if (!insertion.is_new) return;
      *note = static_cast<std::uint8_t>(parent);
      return origins_.push_back(parent);
    }
    if (insertion.is_new) std::memset(note, 0, (layout_.variants + 7) / 8);
    const unsigned variant = layout_.variant_of(key);
    if (mark(insertion.id, variant)) append(entry_for(insertion.id, variant, parent));
  }

  void add_siblings(std::span<const SuccessorBatch::Sibling> siblings) {
    // Whether a sibling is new is hard to predict, so they are sifted without a branch.
    sifted_.resize(std::max(sifted_.size(), siblings.size()));
    std::size_t count = 0;
    for (const auto [parent, variant] : siblings) {
      const StateId record = record_of(parent / kShards);
      sifted_[count] = entry_for(record, variant, parent);
      count += mark(record, variant) ? 1 : 0;
    }
    for (const Word entry : std::span(sifted_).first(count)) append(entry);
  }

  void prefetch_key(StateId id) const {
    if (layout_.has_variants() && id < size()) keys_.prefetch_record(record_of(id));
  }

  /// A key with a variant is put together in `room`.
  Key key_of(StateId id, std::uint8_t* room) const {
    if (!layout_.has_variants()) return keys_[id];
    const auto variant =
        static_cast<KeyLayout::Variant>((entry_of(id) >> 8) % KeyLayout::kMostVariants);
    copy_key(keys_[record_of(id)], room);
    std::memcpy(room + layout_.shared_size(), &variant, sizeof variant);
    return {room, layout_.size};
  }

  std::uint8_t parent_byte(StateId id) const {
    return layout_.has_variants() ? entries_[id] : *keys_.note(id);
  }

  /// The whole id of the parent of each state in turn. It is kept only for keys without variants.
  StateId take_origin() {
    const StateId origin = origins_.front();
    origins_.pop_front();
    return origin;
  }

 private:
  static constexpr std::size_t kEntryBytes = 6;
  static constexpr int kVariantBits = std::bit_width(KeyLayout::kMostVariants - 1U);

  Word entry_of(StateId id) const {
    const std::uint8_t* const bytes = &entries_[id];
    return word_at<std::uint32_t>(bytes) | Word{word_at<std::uint16_t>(bytes + 4)} << 32;
  }

  StateId record_of(StateId id) const {
    return static_cast<StateId>(entry_of(id) >> 8 >> kVariantBits);
  }
  static Word entry_for(StateId record, unsigned variant, StateId parent) {
    return (Word{record} << kVariantBits | variant) << 8 | (parent & UINT8_MAX);
  }
  void append(Word entry) { std::memcpy(entries_.add_for_overwrite().data(), &entry, kEntryBytes); }

  /// Returns whether the variant is new.
  bool mark(StateId record, unsigned variant) {
    std::uint8_t& seen = keys_.note(record)[variant / 8];
    const auto own = static_cast<std::uint8_t>(1U << variant % 8);
    return (std::exchange(seen, seen | own) & own) == 0;
  }

  KeyLayout layout_;
  KeySet keys_;
  RecordArray<std::uint8_t> entries_;
  std::pmr::deque<StateId> origins_;
  std::vector<Word> sifted_;
};

}  // namespace gridproof

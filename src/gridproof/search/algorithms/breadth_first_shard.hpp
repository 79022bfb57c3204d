#pragma once

#include <cstring>
#include <deque>
#include <memory_resource>
#include <optional>
#include <utility>
#include <vector>

#include "gridproof/search/parallel/expander.hpp"
#include "gridproof/search/storage/compressed_layers.hpp"
#include "gridproof/search/storage/key_set.hpp"

namespace gridproof {

/// One shard's states, layer by layer, with enough to find each one's parent again.
///
/// If keys have variants, the table has a *record* for each shared part, with a bit for every
/// variant that has been seen. A state is then just the number of its record and its variant, and
/// the layers are kept compressed. A state's *index* is its place in those layers.
class alignas(64) BreadthFirstShard {
 public:
  struct State {
    StateId record = 0;
    KeyLayout::Variant variant = 0;
  };

  /// The low byte of the parent's id. It is empty if a state differs from its parent only in the
  /// variant. The parent is then found among the states of the same record.
  using ParentByte = std::optional<std::uint8_t>;

  BreadthFirstShard(KeyLayout layout, std::pmr::memory_resource& memory, int number)
      : layout_(layout),
        variant_bits_(std::bit_width(layout.variants - 1U)),
        keys_(layout.shared_size(), memory, layout.has_variants() ? (layout.variants + 7) / 8 : 1,
              hash_of, number),
        layers_(memory),
        origins_(&memory) {}

  /// The table into which children are inserted, before they are given to `add`.
  KeySet& keys() { return keys_; }
  std::uint64_t size() const { return layout_.has_variants() ? layers_.size() : keys_.size(); }

  /// Does nothing if the state is known.
  void add(Insertion insertion, Key key, StateId parent) {
    std::uint8_t* const note = keys_.note(insertion.id);
    if (!layout_.has_variants()) {
      if (!insertion.is_new) return;
      *note = static_cast<std::uint8_t>(parent);
      return note_origin(parent);
    }
    if (insertion.is_new) std::memset(note, 0, (layout_.variants + 7) / 8);
    const unsigned variant = layout_.variant_of(key);
    if (mark(insertion.id, variant))
      layers_.add({number_of(insertion.id, variant), static_cast<std::uint8_t>(parent)});
  }

  /// Their parents must be of the batch that was taken last.
  void add_siblings(std::span<const SuccessorBatch::Sibling> siblings) {
    // Whether a sibling is new is hard to predict, so they are sifted without a branch.
    sifted_.resize(std::max(sifted_.size(), siblings.size()));
    std::size_t count = 0;
    for (const auto [parent, variant] : siblings) {
      const StateId record = batch_[(parent - first_of_batch_) / kShards].record;
      sifted_[count] = number_of(record, variant);
      count += mark(record, variant) ? 1 : 0;
    }
    for (const Word number : std::span(sifted_).first(count)) layers_.add({number, std::nullopt});
  }

  /// Finishes the layer at `depth`, from which the next batches are then taken.
  void finish_layer(int depth) {
    origins_in_frontier_ = origins_.size();
    notes_origins_ = true;
    if (!layout_.has_variants()) return;
    layers_.finish_layer();
    frontier_ = layers_.read(depth);
  }

  /// The next `count` states to expand, of which the first has the index `first`.
  std::span<const State> take_batch(std::uint64_t first, std::size_t count) {
    first_of_batch_ = static_cast<StateId>(first * kShards);
    batch_.resize(count);
    for (State& state : batch_) {
      state = layout_.has_variants() ? state_of(frontier_.next().number) : plain_state(first++);
      keys_.prefetch_record(state.record);
    }
    return batch_;
  }

  /// The id of the parent of each state in turn, if it was kept.
  std::optional<StateId> take_origin() {
    if (origins_in_frontier_ == 0) return std::nullopt;
    --origins_in_frontier_;
    const StateId origin = origins_.front();
    origins_.pop_front();
    return origin;
  }

  /// Calls `visit(index, state, parent_byte)` for the finished layer at `depth`, whose indices run
  /// from `first` to before `end`.
  template <class Visit>
  void for_each_state(int depth, std::uint64_t first, std::uint64_t end, Visit visit) const {
    if (!layout_.has_variants()) {
      for (std::uint64_t index = first; index < end; ++index)
        visit(index, plain_state(index), *keys_.note(static_cast<StateId>(index)));
      return;
    }
    CompressedLayers::Reader layer = layers_.read(depth);
    for (std::uint64_t index = first; index < end; ++index) {
      const auto [number, note] = layer.next();
      visit(index, state_of(number), note);
    }
  }

  /// A key with a variant is put together in `room`.
  Key key_of(const State& state, std::uint8_t* room) const {
    if (!layout_.has_variants()) return keys_[state.record];
    copy_key(keys_[state.record], room);
    std::memcpy(room + layout_.shared_size(), &state.variant, sizeof state.variant);
    return {room, layout_.size};
  }

 private:
  Word number_of(StateId record, unsigned variant) const {
    return Word{record} << variant_bits_ | variant;
  }
  static State plain_state(std::uint64_t index) { return {static_cast<StateId>(index), 0}; }
  State state_of(Word number) const {
    return {static_cast<StateId>(number >> variant_bits_),
            static_cast<KeyLayout::Variant>(number & (bit(variant_bits_) - 1))};
  }

  /// Origins save time where most moves can be taken back, and there the layers grow slowly. A
  /// layer that is a large share of all states keeps only its first ones, to save memory.
  void note_origin(StateId parent) {
    constexpr std::size_t kAlwaysKept = 1024;
    notes_origins_ &= origins_.size() < kAlwaysKept + keys_.size() / 16;
    if (notes_origins_) origins_.push_back(parent);
  }

  /// Returns whether the variant is new.
  bool mark(StateId record, unsigned variant) {
    std::uint8_t& seen = keys_.note(record)[variant / 8];
    const auto own = static_cast<std::uint8_t>(1U << variant % 8);
    return (std::exchange(seen, seen | own) & own) == 0;
  }

  KeyLayout layout_;
  int variant_bits_;
  KeySet keys_;
  CompressedLayers layers_;
  CompressedLayers::Reader frontier_ = layers_.read(0);
  std::pmr::deque<StateId> origins_;
  std::size_t origins_in_frontier_ = 0;
  bool notes_origins_ = true;
  StateId first_of_batch_ = 0;
  std::vector<State> batch_;
  std::vector<Word> sifted_;
};

}  // namespace gridproof

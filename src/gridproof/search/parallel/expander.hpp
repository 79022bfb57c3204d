#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <memory_resource>
#include <optional>
#include <span>
#include <vector>

#include "gridproof/search/space.hpp"
#include "gridproof/search/storage/key.hpp"

/// How a space feeds the batched searches. They see only keys, so they are compiled only once.
namespace gridproof {

/// A search splits its states into this many shards by hash, and a thread takes one shard at a
/// time. The number is fixed, so that a search makes the same steps on any number of threads.
inline constexpr int kShards = 16;

/// Depths, bounds and estimates stay within this.
inline constexpr int kMaxDepth = 0x7fff;

/// A solution, as the key of the state before each of its moves.
using Trail = std::vector<std::vector<std::uint8_t>>;

/// A key may end in a variant, such as the player's cell. States that differ only in that share the
/// rest of their key, which a search then stores once.
struct KeyLayout {
  using Variant = std::uint16_t;
  static constexpr int kMostVariants = 1024;

  // NOLINTNEXTLINE(*-explicit-*): a plain size is the usual layout
  KeyLayout(std::size_t key_size = 0, int variant_count = 1)
      : size(key_size), variants(variant_count) {}

  bool has_variants() const { return variants > 1; }
  std::size_t shared_size() const { return has_variants() ? size - sizeof(Variant) : size; }
  std::uint64_t hash_of(Key key) const { return gridproof::hash_of(key.first(shared_size())); }
  Variant variant_of(Key key) const { return word_at<Variant>(&key[shared_size()]); }

  std::size_t size;
  int variants;
};

/// In a breadth-first search, `id` is the low bits of `kShards` times the index within a shard,
/// plus the shard.
struct Parent {
  Key key;
  StateId id;
  int depth;
  /// The key of this state's own parent, or null. A move back to it is dropped without a lookup.
  const std::uint8_t* origin = nullptr;
};

/// What a search asks about the children of a batch.
struct Request {
  /// Children that cannot lead to a solution shorter than this are left out.
  int cutoff;
  /// Whether to rate children by the space's estimate instead of its bound.
  bool wants_estimates;
};

/// The children of a batch of states, sorted by the shard that will store them.
class SuccessorBatch {
 public:
  /// Followed in memory by the child's key.
  struct Child {
    std::uint64_t hash;
    StateId parent;
    std::uint16_t depth;
    std::uint16_t rating;
  };

  /// A child whose key differs from its parent's only in the variant.
  struct Sibling {
    StateId parent;
    KeyLayout::Variant variant;
  };

  SuccessorBatch(KeyLayout layout, std::pmr::memory_resource& memory)
      : layout_(layout),
        key_(words_in(layout.size), &memory),
        lists_(kShards, &memory),
        siblings_(kShards, &memory) {}

  static int shard_of(std::uint64_t hash) { return static_cast<int>(hash >> 32) & (kShards - 1); }

  /// `pack` fills in a zeroed key. `key_size` is passed again, so that a constant can be inlined.
  template <class Pack>
  void add(const Parent& parent, int rating, std::size_t key_size, Pack pack) {
    const std::span words(key_.data(), words_in(key_size));
    std::ranges::fill(words, 0);
    const std::span key(reinterpret_cast<std::uint8_t*>(words.data()), key_size);
    pack(key);
    add_key(parent, rating, words, key_size, key_size);
  }

  /// The same for a key that may have a variant. `word_of(index)` gives it, padded with zeros.
  template <class WordOf>
  void add_by_words(const Parent& parent, WordOf word_of) {
    for (int index = 0; Word & word : key_) word = word_of(index++);
    add_key(parent, 1, key_, layout_.size, layout_.shared_size());
  }

  /// It needs no hash and no lookup, as it belongs to its parent's record.
  void add_sibling(const Parent& parent, KeyLayout::Variant variant) {
    siblings_[parent.id % kShards].push_back({parent.id, variant});
  }
  std::span<const Sibling> siblings(int shard) const { return siblings_[shard]; }

  /// Records that a move from `parent` reaches a goal. The shallowest such parent is kept.
  void add_win(const Parent& parent) {
    if (!winner_ || parent.depth < winner_->depth) winner_ = parent;
  }

  const std::optional<Parent>& winner() const { return winner_; }

  /// Visits the records for one shard. Read each with `child_at` and `key_at`.
  template <class Visit>
  void for_each_record(int shard, Visit visit) const {
    const Word* at = lists_[shard].data();
    for (const Word* const end = at + used_[shard]; at != end; at += stride()) visit(at);
  }
  /// Calls `visit(child, key)` for the records of all shards.
  template <class Visit>
  void for_each_child(std::size_t key_size, Visit visit) const {
    for (int shard = 0; shard < kShards; ++shard)
      for_each_record(shard, [&](const Word* at) { visit(child_at(at), key_at(at, key_size)); });
  }
  static Child child_at(const Word* record) {
    Child child{};
    std::memcpy(&child, record, sizeof child);
    return child;
  }
  static Key key_at(const Word* record, std::size_t key_size) {
    return {reinterpret_cast<const std::uint8_t*>(record + kChildWords), key_size};
  }

  void clear() {
    used_ = {};
    for (auto& list : siblings_) list.clear();
    winner_.reset();
  }

 private:
  static constexpr std::size_t kChildWords = sizeof(Child) / sizeof(Word);

  static std::size_t words_in(std::size_t bytes) {
    return (bytes + sizeof(Word) - 1) / sizeof(Word);
  }
  std::size_t stride() const { return kChildWords + key_.size(); }

  [[gnu::always_inline]] void add_key(const Parent& parent, int rating, std::span<const Word> words,
                                      std::size_t key_size, std::size_t shared_size) {
    const Key key(reinterpret_cast<const std::uint8_t*>(words.data()), key_size);
    if (parent.origin != nullptr && same_key(key, parent.origin)) return;
    const Child child{hash_of(key.first(shared_size)), parent.id,
                      static_cast<std::uint16_t>(parent.depth + 1),
                      static_cast<std::uint16_t>(std::min(rating, kMaxDepth))};
    const int shard = shard_of(child.hash);
    std::pmr::vector<Word>& list = lists_[shard];
    if (used_[shard] + stride() > list.size()) list.resize((list.size() + stride()) * 3 / 2);
    Word* out = &list[used_[shard]];
    std::memcpy(out, &child, sizeof child);
    out += kChildWords;
    for (const Word word : words) *out++ = word;
    used_[shard] += stride();
  }

  KeyLayout layout_;
  std::pmr::vector<Word> key_;
  std::pmr::vector<std::pmr::vector<Word>> lists_;
  std::array<std::size_t, kShards> used_{};
  std::pmr::vector<std::pmr::vector<Sibling>> siblings_;
  std::optional<Parent> winner_;
};

/// How near to a goal a state seems.
struct Appraisal {
  int estimate = 0;
  int goals_left = 0;
};

/// How much an expander's lower bound tells.
struct BoundStrength {
  int typical = 0;      ///< its mean so far, over the states that are not lost
  bool is_new = false;  ///< set if it has just been replaced; `typical` is then of the old one
};

/// Generates successors for one thread. It takes whole batches, to avoid a virtual call per state.
class Expander {
 public:
  Expander() = default;
  Expander(const Expander&) = delete;
  Expander& operator=(const Expander&) = delete;
  virtual ~Expander() = default;

  virtual void expand(std::span<const Parent> parents, Request request,
                      SuccessorBatch& successors) = 0;

  /// If it expands this many states in little more time than one, it is given just so many.
  virtual std::optional<std::size_t> batch_size() const { return std::nullopt; }

  /// Roughly how long it has worked, if it can tell. This is counted and not read from a clock.
  virtual std::uint64_t nanoseconds() const { return 0; }

  /// Called between the rounds of a breadth-first search, when a space may work out a stronger
  /// bound to prune with.
  virtual BoundStrength refine_bound() { return {}; }

  /// The rating of a child that is reached by a walk alone.
  static constexpr int kWalkedTo = 0;

  /// Expands by macro moves if there are any, and returns the work as a number of expanded states.
  virtual std::uint64_t expand_by_macro_moves(std::span<const Parent> parents,
                                              SuccessorBatch& successors) {
    expand(parents, {kLost, false}, successors);
    return parents.size();
  }

  /// Turns a solution by macro moves into one by single moves, if it really is one.
  virtual std::optional<Trail> spell_out(const Trail& trail) { return trail; }

  /// Called while no thread is expanding, so that a space can share what its forks have learnt.
  virtual void finish_round() {}

  /// Appraises a state, and appends its facts.
  virtual void appraise(Key key, Appraisal&, std::pmr::vector<Fact>& facts) {
    add_bytes_as_facts(key, facts);
  }

 protected:
  static void add_bytes_as_facts(Key key, std::pmr::vector<Fact>& facts) {
    for (Fact at = 0; at < key.size(); ++at) facts.push_back(at << 8 | key[at]);
  }
};

}  // namespace gridproof

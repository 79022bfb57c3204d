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

#include "gridproof/search/storage/key.hpp"

/// Where a space meets the batched searches. They see only keys, so they are compiled once.
namespace gridproof {

/// A search keeps its states in this many parts, by hash, and threads take a part at a time. The
/// number is fixed so that a search makes the same steps on any number of threads.
inline constexpr int kShards = 16;

/// Depths, bounds and estimates stay within this.
inline constexpr int kMaxDepth = 0x7fff;

struct Parent {
  Key key;
  StateId id;
  int depth;
  /// The key of the state that it was reached from, if that is at hand. A move back there needs no
  /// looking up.
  const std::uint8_t* origin = nullptr;
};

/// What a search asks about the children of a batch.
struct Request {
  /// Children that cannot lead to a solution shorter than this are left out.
  int cutoff;
  /// Rate children by the space's estimate, and not by its bound.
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

  SuccessorBatch(std::size_t key_size, std::pmr::memory_resource& memory)
      : key_(words_in(key_size), &memory), lists_(kShards, &memory) {}

  static int shard_of(std::uint64_t hash) { return static_cast<int>(hash >> 32) & (kShards - 1); }

  /// `pack` fills in a zeroed key. Its size is given again, as the caller's may be a constant.
  template <class Pack>
  void add(const Parent& parent, int rating, std::size_t key_size, Pack pack) {
    const std::span words(key_.data(), words_in(key_size));
    std::ranges::fill(words, 0);
    const std::span key(reinterpret_cast<std::uint8_t*>(words.data()), key_size);
    pack(key);
    if (parent.origin != nullptr && same_key(key, parent.origin)) return;
    const Child child{hash_of(key), parent.id, static_cast<std::uint16_t>(parent.depth + 1),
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

  /// A move from `parent` wins.
  void add_win(const Parent& parent) {
    if (!winner_ || parent.depth < winner_->depth) winner_ = parent;
  }

  const std::optional<Parent>& winner() const { return winner_; }

  /// A record is a child and its key.
  template <class Visit>
  void for_each_record(int shard, Visit visit) const {
    const Word* at = lists_[shard].data();
    for (const Word* const end = at + used_[shard]; at != end; at += stride()) visit(at);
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
    winner_.reset();
  }

 private:
  static constexpr std::size_t kChildWords = sizeof(Child) / sizeof(Word);

  static std::size_t words_in(std::size_t bytes) {
    return (bytes + sizeof(Word) - 1) / sizeof(Word);
  }
  std::size_t stride() const { return kChildWords + key_.size(); }

  std::pmr::vector<Word> key_;
  std::pmr::vector<std::pmr::vector<Word>> lists_;
  std::array<std::size_t, kShards> used_{};
  std::optional<Parent> winner_;
};

/// A space, for one thread. It is called once a batch, not once a state.
class Expander {
 public:
  Expander() = default;
  Expander(const Expander&) = delete;
  Expander& operator=(const Expander&) = delete;
  virtual ~Expander() = default;

  virtual void expand(std::span<const Parent> parents, Request request,
                      SuccessorBatch& successors) = 0;
};

}  // namespace gridproof

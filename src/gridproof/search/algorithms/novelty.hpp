#pragma once

#include <cstdint>
#include <memory_resource>
#include <span>
#include <vector>

#include "gridproof/base/bits.hpp"
#include "gridproof/search/space.hpp"

namespace gridproof {

/// How unlike the earlier states a state is. Lower values are more novel.
struct Novelty {
  /// 1 if one of its facts is new among the states of its group, 2 if a pair of them is, else 3.
  int width;
  /// The bits in the count of its rarest fact, among the states of its group and among all states.
  int rarity_in_group;
  int rarity;
};

inline constexpr Novelty kLeastNovel{3, 16, 16};

/// Records the facts of states. The tables are indexed by hash, and a collision only makes a state
/// seem more familiar than it is.
class NoveltyTable {
 public:
  explicit NoveltyTable(std::pmr::memory_resource& memory);

  Novelty add(std::span<const Fact> facts, Word group);

 private:
  std::uint16_t& count_of(Fact fact, Word group) { return counts_[(group + fact) % kCounts]; }
  int count(std::span<const Fact> facts, Word group);
  bool add_pairs(std::span<const Fact> facts, Word group);

  static constexpr std::size_t kCounts = 1 << 17;

  std::pmr::vector<std::uint16_t> counts_;
  std::pmr::vector<Word> pairs_;  // a bit for each
  std::size_t pairs_seen_ = 0;
  std::vector<Fact> rarest_;
};

}  // namespace gridproof

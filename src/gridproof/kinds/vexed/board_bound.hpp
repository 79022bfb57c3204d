#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <memory_resource>
#include <optional>
#include <span>
#include <vector>

#include "gridproof/kinds/vexed/packed_level.hpp"
#include "gridproof/kinds/vexed/pair_bound.hpp"
#include "gridproof/kinds/vexed/rivals.hpp"
#include "gridproof/search/space.hpp"

namespace gridproof::vexed {

/// The pairs of colours that a bound uses, and the table that caches their results.
struct Rivalry {
  std::vector<Rivals> pairs;
  PairTable* table = nullptr;
};

/// A lower bound on the moves that a board needs. It adds each colour's own bound and the extra
/// moves of the heaviest set of disjoint pairs. A move shifts one block, so none is counted twice.
template <int N>
class BoardBound {
 public:
  BoardBound(const PackedLevel<N>& level, const Rivalry& rivalry, Budget& budget)
      : colours_(level.colours),
        rivals_(rivalry.pairs),
        colour_bound_(level.meetings, rivalry.table != nullptr ? 16 : 13, budget),
        extra_cache_(&budget),
        sum_cache_(&budget) {
    if (rivalry.table == nullptr) return;
    pair_bound_.emplace(level.terrain, colour_bound_, *rivalry.table, budget);
    extra_cache_.resize(bit(kExtrasBits));
    sum_cache_.resize(bit(kSumsBits));
  }
  BoardBound(const BoardBound&) = delete;
  BoardBound& operator=(const BoardBound&) = delete;
  ~BoardBound() = default;

  int operator()(const BitBoard<N>& board, int enough) {
    const int cost = evaluate_colours(board);
    if (cost >= kNever) return kLost;
    if (rivals_.empty() || cost >= enough) return cost;
    Word weights = 0;
    for (const Rivals pair : rivals_) weights = weights << kWeightBits | extra(pair);
    return cost + heaviest_sum(weights);
  }

  /// The extra moves that each of `pairs` needs. The board must not be lost.
  std::vector<int> extras(const BitBoard<N>& board, std::span<const Rivals> pairs) {
    evaluate_colours(board);
    std::vector<int> all;
    for (const Rivals pair : pairs) all.push_back(extra(pair));
    return all;
  }

  int outlook(const BitBoard<N>& board) {
    evaluate_colours(board);
    int sum = 0;
    for (int colour = 0; colour < colours_; ++colour) sum += by_colour_[colour].facts.outlook;
    return sum;
  }

 private:
  static constexpr int kExtrasBits = 16;
  static constexpr int kSumsBits = 12;
  static constexpr int kWeightBits = 3;
  static_assert(kMostExtra < bit(kWeightBits) && kMostRivals * kWeightBits + 8 <= kWordBits);

  /// Fills `by_colour_`, and returns the sum of the colours' own costs. Looking up every colour is
  /// quicker than branching on which ones a move has changed.
  int evaluate_colours(const BitBoard<N>& board) {
    int cost = 0;
#pragma GCC unroll 16
    for (int colour = 0; colour < kMaxColours; ++colour) {
      if (colour == colours_) break;
      const WideBits<N> blocks = board.of_colour(colour + 1);
      by_colour_[colour] = {blocks, colour_bound_(blocks)};
      cost += by_colour_[colour].facts.cost;
    }
    return cost;
  }

  /// A direct-mapped cache for `compute`. An entry holds its whole key above a byte for the value.
  /// An unused entry reads as key 0 with value 0, which is correct for both callers.
  template <class Compute>
  static int cached(std::span<Word> table, int size_bits, Word key, Compute compute) {
    Word& entry = table[key * 0x9e3779b97f4a7c15 >> (kWordBits - size_bits)];
    if (entry >> 8 != key) [[unlikely]]
      entry = key << 8 | compute();
    return static_cast<int>(entry & 0xff);
  }

  int extra(Rivals pair) {
    const Word ranks = Word{by_colour_[pair.a].facts.rank} << ColourBound<N>::kRankBits |
                       by_colour_[pair.b].facts.rank;
    return cached(extra_cache_, kExtrasBits, ranks,
                  [&] { return pair_bound_->extra(by_colour_[pair.a], by_colour_[pair.b]); });
  }

  int heaviest_sum(Word packed) {
    return cached(sum_cache_, kSumsBits, packed, [&] {
      std::array<int, kMostRivals> weights{};
      for (std::size_t i = rivals_.size(); i-- > 0; packed >>= kWeightBits)
        weights[i] = static_cast<int>(packed % bit(kWeightBits));
      return heaviest_disjoint(rivals_, weights);
    });
  }

  int colours_;
  std::vector<Rivals> rivals_;
  ColourBound<N> colour_bound_;
  std::optional<PairBound<N>> pair_bound_;
  std::pmr::vector<Word> extra_cache_;
  std::pmr::vector<Word> sum_cache_;
  std::array<typename PairBound<N>::Colour, kMaxColours> by_colour_{};
};

}  // namespace gridproof::vexed

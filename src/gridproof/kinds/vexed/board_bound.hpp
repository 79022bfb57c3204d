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

/// Which pairs of colours a bound looks at, and where it keeps what it learns of them.
struct Rivalry {
  std::vector<Rivals> pairs;
  PairTable* table = nullptr;
};

/// The moves that a board needs: each colour's own, and the extra moves of the heaviest set of
/// rivals with no colour in two. A move shifts one block, so no move is counted twice.
template <int N>
class BoardBound {
 public:
  BoardBound(const PackedLevel<N>& level, const Rivalry& rivalry, Budget& budget)
      : colours_(level.colours),
        rivals_(rivalry.pairs),
        singles_(level.meetings, rivalry.table != nullptr ? 16 : 13, budget),
        extras_(&budget),
        sums_(&budget) {
    if (rivalry.table == nullptr) return;
    pairs_.emplace(level.terrain, singles_, *rivalry.table, budget);
    extras_.resize(bit(kExtrasBits));
    sums_.resize(bit(kSumsBits));
  }
  BoardBound(const BoardBound&) = delete;
  BoardBound& operator=(const BoardBound&) = delete;
  ~BoardBound() = default;

  int operator()(const BitBoard<N>& board, int enough) {
    const int cost = look_at(board);
    if (cost >= kNever) return kLost;
    if (rivals_.empty() || cost >= enough) return cost;
    Word weights = 0;
    for (const Rivals pair : rivals_) weights = weights << kWeightBits | extra(pair);
    return cost + heaviest(weights);
  }

  /// The extra moves of any pairs, on a board that is not lost.
  std::vector<int> extras(const BitBoard<N>& board, std::span<const Rivals> pairs) {
    look_at(board);
    std::vector<int> all;
    for (const Rivals pair : pairs) all.push_back(extra(pair));
    return all;
  }

  int outlook(const BitBoard<N>& board) {
    look_at(board);
    int sum = 0;
    for (int colour = 0; colour < colours_; ++colour) sum += seen_[colour].facts.outlook;
    return sum;
  }

 private:
  static constexpr int kExtrasBits = 16;
  static constexpr int kSumsBits = 12;
  static constexpr int kWeightBits = 3;
  static_assert(kMostExtra < bit(kWeightBits) && kMostRivals * kWeightBits + 8 <= kWordBits);

  /// Sets `seen_`, and returns the sum of the colours' own costs. Looking up all of them is quicker
  /// than branching on which a move has changed.
  int look_at(const BitBoard<N>& board) {
    int cost = 0;
#pragma GCC unroll 16
    for (int colour = 0; colour < kMaxColours; ++colour) {
      if (colour == colours_) break;
      const WideBits<N> blocks = board.of_colour(colour + 1);
      seen_[colour] = {blocks, singles_(blocks)};
      cost += seen_[colour].facts.cost;
    }
    return cost;
  }

  /// A small table in front of a slow function. An entry holds its whole key above a byte for the
  /// value, and an unused one says rightly that key 0 has the value 0.
  template <class WorkOut>
  static int remembered(std::span<Word> table, int size_bits, Word key, WorkOut work_out) {
    Word& entry = table[key * 0x9e3779b97f4a7c15 >> (kWordBits - size_bits)];
    if (entry >> 8 != key) [[unlikely]]
      entry = key << 8 | work_out();
    return static_cast<int>(entry & 0xff);
  }

  int extra(Rivals pair) {
    const Word ranks =
        Word{seen_[pair.a].facts.rank} << ColourBound<N>::kRankBits | seen_[pair.b].facts.rank;
    return remembered(extras_, kExtrasBits, ranks,
                      [&] { return pairs_->extra(seen_[pair.a], seen_[pair.b]); });
  }

  int heaviest(Word packed) {
    return remembered(sums_, kSumsBits, packed, [&] {
      std::array<int, kMostRivals> weights{};
      for (std::size_t i = rivals_.size(); i-- > 0; packed >>= kWeightBits)
        weights[i] = static_cast<int>(packed % bit(kWeightBits));
      return heaviest_disjoint(rivals_, weights);
    });
  }

  int colours_;
  std::vector<Rivals> rivals_;
  ColourBound<N> singles_;
  std::optional<PairBound<N>> pairs_;
  std::pmr::vector<Word> extras_;
  std::pmr::vector<Word> sums_;
  std::array<typename PairBound<N>::Colour, kMaxColours> seen_{};
};

}  // namespace gridproof::vexed

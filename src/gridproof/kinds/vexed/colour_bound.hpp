#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <memory_resource>
#include <vector>

#include "gridproof/kinds/vexed/meetings.hpp"

namespace gridproof::vexed {

/// What is known about one colour's blocks, ignoring all other blocks.
struct ColourFacts {
  /// A lower bound on their moves, or `kNever` if they cannot all vanish.
  std::int16_t cost = 0;
  /// A heuristic penalty for how they stand, on top of `cost`. It only guides beam searches.
  std::int16_t outlook = 0;
  /// A perfect index of their set of cells. It is 0 if there are no blocks, or too many to index.
  std::uint32_t rank = 0;
};

/// A lower bound on the moves that one colour needs, whatever the other colours do.
///
/// Blocks vanish in connected groups. A group has a spanning tree, and a tree splits into stars: a
/// centre and one to four neighbours. So a colour's blocks take at least as many steps as their
/// cheapest split into stars takes in `Meetings`. A move shifts one block, so the bounds add up.
template <int N>
class ColourBound {
 public:
  using Bits = WideBits<N>;

  static constexpr int kRankBits = 20;

  ColourBound(const Meetings& meetings, int cache_bits, std::pmr::memory_resource& memory)
      : meetings_(meetings),
        shift_(kWordBits - cache_bits),
        cache_(std::size_t{1} << cache_bits, &memory) {
    for (int cells = 0; cells <= meetings.cell_count(); ++cells) {
      binomials_[cells][0] = 1;
      for (int k = 1; k <= kMaxRanked && cells > 0; ++k) {
        binomials_[cells][k] = binomials_[cells - 1][k - 1] + binomials_[cells - 1][k];
      }
    }
  }

  ColourFacts operator()(const Bits& blocks) {
    // An unused entry is all zeros, which is the correct entry for no blocks.
    Entry& entry = cache_[blocks.scrambled() >> shift_];
    if (entry.blocks != blocks) [[unlikely]]
      entry = {blocks, compute(blocks)};
    return entry.facts;
  }

 private:
  static constexpr int kMaxRanked = 4;
  /// Splitting takes exponential time, so more blocks than this get a weaker bound.
  static constexpr int kMaxSplit = 10;

  struct Entry {
    Bits blocks;
    ColourFacts facts;
  };

  [[gnu::noinline]] ColourFacts compute(const Bits& blocks) {
    std::array<int, kMaxCells> numbers;  // NOLINT(*-member-init): filled up to `count`
    std::size_t count = 0;
    for (Bits rest = blocks; rest;) numbers[count++] = meetings_.number_of(rest.pop_lowest());
    const std::span<const int> cells(numbers.data(), count);
    return {static_cast<std::int16_t>(cost_of(blocks, cells)),
            static_cast<std::int16_t>(penalty_of(cells)), rank_of(cells)};
  }

  int cost_of(const Bits& blocks, std::span<const int> cells) {
    const auto count = static_cast<int>(cells.size());
    if (count <= 1) return count == 0 ? 0 : kNever;
    if (count > kMaxSplit) return furthest_from_partner(cells);
    Bits others = blocks;
    const Bits first = Bits::only(others.pop_lowest());
    const int split = cheapest_split(blocks, first, others,
                                     std::min(Meetings::kLargestStar, count - 2) - 1, kNever);
    return count <= Meetings::kLargestStar ? meetings_.star(cells, split) : split;
  }

  /// The penalty is lower for fewer blocks, and for an even number. It is also lower for high
  /// blocks, which have more cells left to reach, especially if a partner is below them.
  int penalty_of(std::span<const int> cells) const {
    constexpr int kHeightScale = 5;
    int penalty = 8 * static_cast<int>(cells.size() % 2);
    int lowest = kHeightScale;
    int highest = 0;
    for (const int cell : cells) {
      const int height =
          meetings_.height_of(cell) * kHeightScale / std::max(meetings_.top(), kHeightScale);
      penalty += 6 - height;
      lowest = std::min(lowest, height);
      highest = std::max(highest, height);
    }
    return penalty - std::max(0, highest - lowest);
  }

  /// Improves `best` by the splits in which one part is `group` plus up to `more` of `candidates`.
  int cheapest_split(const Bits& blocks, const Bits& group, Bits candidates, int more, int best) {
    while (more > 0 && candidates && best > 0) {
      const Bits larger = group | Bits::only(candidates.pop_lowest());
      if (const int cost = (*this)(larger).cost; cost < best) {
        best = std::min(best, cost + (*this)(blocks ^ larger).cost);
      }
      best = cheapest_split(blocks, larger, candidates, more - 1, best);
    }
    return best;
  }

  /// Every block has to touch another, so the one furthest from any partner gives a bound.
  int furthest_from_partner(std::span<const int> cells) const {
    int furthest = 0;
    for (const int a : cells) {
      int nearest = kNever;
      for (const int b : cells) {
        if (a != b && nearest > furthest) nearest = meetings_.star(std::array{a, b}, nearest);
      }
      furthest = std::max(furthest, nearest);
    }
    return furthest;
  }

  /// Smaller sets come first, and sets of one size in colexicographic order.
  std::uint32_t rank_of(std::span<const int> cells) const {
    if (cells.size() > kMaxRanked) return 0;
    std::uint64_t rank = 0;
    for (std::size_t k = 0; k < cells.size(); ++k) rank += binomials_[meetings_.cell_count()][k];
    if (rank + binomials_[meetings_.cell_count()][cells.size()] > bit(kRankBits)) return 0;
    for (std::size_t k = 0; k < cells.size(); ++k) rank += binomials_[cells[k]][k + 1];
    return static_cast<std::uint32_t>(rank);
  }

  const Meetings& meetings_;
  int shift_;
  std::pmr::vector<Entry> cache_;
  std::array<std::array<std::uint64_t, kMaxRanked + 1>, kMaxCells + 1> binomials_{};
};

}  // namespace gridproof::vexed

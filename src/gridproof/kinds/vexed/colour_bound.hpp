#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <memory_resource>
#include <vector>

#include "gridproof/kinds/vexed/meetings.hpp"

namespace gridproof::vexed {

/// What is known of one colour's blocks by themselves.
struct ColourFacts {
  /// They take at least this many moves; `kNever` if they cannot all vanish.
  std::int16_t cost = 0;
  /// A guess at how far they are from vanishing, apart from that. It only steers beams.
  std::int16_t outlook = 0;
  /// A number that no other set of cells has. 0 for no blocks, and for too many to number.
  std::uint32_t rank = 0;
};

/// The moves that one colour needs, whatever the others do.
///
/// Blocks vanish in connected groups. A group has a spanning tree, and a tree splits into stars: a
/// centre and one to four neighbours. So a colour's blocks take at least as many steps as the
/// cheapest split into stars does in `Meetings`. A move shifts one block, so colours add up.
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
      choices_[cells][0] = 1;
      for (int k = 1; k <= kMostRanked && cells > 0; ++k) {
        choices_[cells][k] = choices_[cells - 1][k - 1] + choices_[cells - 1][k];
      }
    }
  }

  ColourFacts operator()(const Bits& blocks) {
    // An unused entry holds the truth about no blocks.
    Entry& entry = cache_[blocks.scrambled() >> shift_];
    if (entry.blocks != blocks) [[unlikely]]
      entry = {blocks, work_out(blocks)};
    return entry.facts;
  }

 private:
  static constexpr int kMostRanked = 4;
  /// Splitting takes exponential time.
  static constexpr int kMostSplit = 10;

  struct Entry {
    Bits blocks;
    ColourFacts facts;
  };

  [[gnu::noinline]] ColourFacts work_out(const Bits& blocks) {
    std::array<int, kMaxCells> numbers;  // NOLINT(*-member-init): filled up to `count`
    std::size_t count = 0;
    for (Bits rest = blocks; rest;) numbers[count++] = meetings_.number_of(rest.pop_lowest());
    const std::span<const int> cells(numbers.data(), count);
    return {static_cast<std::int16_t>(cost_of(blocks, cells)),
            static_cast<std::int16_t>(outlook_of(cells)), rank_of(cells)};
  }

  int cost_of(const Bits& blocks, std::span<const int> cells) {
    const auto count = static_cast<int>(cells.size());
    if (count <= 1) return count == 0 ? 0 : kNever;
    if (count > kMostSplit) return loneliest(cells);
    Bits others = blocks;
    const Bits first = Bits::only(others.pop_lowest());
    const int split = cheapest_split(blocks, first, others,
                                     std::min(Meetings::kLargestStar, count - 2) - 1, kNever);
    return count <= Meetings::kLargestStar ? meetings_.star(cells, split) : split;
  }

  /// Fewer blocks are better, and so are even numbers. Height keeps choices open, above all for a
  /// block with a partner below it.
  int outlook_of(std::span<const int> cells) const {
    constexpr int kTallEnough = 5;
    int outlook = 8 * static_cast<int>(cells.size() % 2);
    int lowest = kTallEnough;
    int highest = 0;
    for (const int cell : cells) {
      const int height =
          meetings_.height_of(cell) * kTallEnough / std::max(meetings_.top(), kTallEnough);
      outlook += 6 - height;
      lowest = std::min(lowest, height);
      highest = std::max(highest, height);
    }
    return outlook - std::max(0, highest - lowest);
  }

  /// Tries `group` with up to `more` of `candidates` as one part of `blocks`.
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

  /// Every block has to touch some other.
  int loneliest(std::span<const int> cells) const {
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
    if (cells.size() > kMostRanked) return 0;
    std::uint64_t rank = 0;
    for (std::size_t k = 0; k < cells.size(); ++k) rank += choices_[meetings_.cell_count()][k];
    if (rank + choices_[meetings_.cell_count()][cells.size()] > bit(kRankBits)) return 0;
    for (std::size_t k = 0; k < cells.size(); ++k) rank += choices_[cells[k]][k + 1];
    return static_cast<std::uint32_t>(rank);
  }

  const Meetings& meetings_;
  int shift_;
  std::pmr::vector<Entry> cache_;
  std::array<std::array<std::uint64_t, kMostRanked + 1>, kMaxCells + 1> choices_{};
};

}  // namespace gridproof::vexed

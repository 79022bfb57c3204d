#pragma once

#include <algorithm>
#include <array>
#include <atomic>
#include <cstdint>
#include <memory_resource>
#include <utility>
#include <vector>

#include "gridproof/kinds/vexed/colour_bound.hpp"
#include "gridproof/search/budget.hpp"

namespace gridproof::vexed {

/// The search of a pair stops at this many extra moves.
inline constexpr int kMostExtra = 6;

/// A cache of bounds on the extra moves of pairs of colours, shared by all threads. An entry holds
/// its whole key, so losing one can make an answer slower, but never changes it.
class PairTable {
 public:
  struct Range {
    int low = 0;
    int high = kMostExtra;
  };

  PairTable(int size_bits, std::pmr::memory_resource& memory)
      : shift_(kWordBits - size_bits), entries_(std::size_t{1} << size_bits, &memory) {}

  static Word key_of(std::uint32_t a, std::uint32_t b) {
    return Word{std::min(a, b)} << 36 | Word{std::max(a, b)} << 8;
  }

  Range find(Word key) const {
    const Word entry = entries_[slot_for(key)].load(std::memory_order_relaxed);
    if ((entry & ~kValueBits) != key) return {};
    return {static_cast<int>(entry & 0xf), static_cast<int>(entry >> 4 & 0xf)};
  }

  void store(Word key, Range range) {
    entries_[slot_for(key)].store(key | range.low | range.high << 4, std::memory_order_relaxed);
  }

 private:
  static constexpr Word kValueBits = 0xff;
  static constexpr std::size_t kWays = 8;  // a cache line

  /// The slot that holds the key, or else a free one, or else the one to overwrite.
  std::size_t slot_for(Word key) const {
    const std::size_t home = key * 0x9e3779b97f4a7c15 >> shift_;
    for (std::size_t way = 0; way < kWays; ++way) {
      const Word entry = entries_[home ^ way].load(std::memory_order_relaxed);
      if (entry == 0 || (entry & ~kValueBits) == key) return home ^ way;
    }
    return home;
  }

  int shift_;
  std::pmr::vector<std::atomic<Word>> entries_;
};

/// The extra moves that two colours need because they are in each other's way. This is a pattern
/// database that is filled on demand.
///
/// It solves a relaxed game with only these two colours, in which hidden blocks may hold them up:
/// - A block above a free cell may drop into it, at no cost.
/// - Blocks that touch their colour may vanish, all at once and at no cost.
/// - While none touch, a block may step into a cell with no block in it or above it, for one move.
/// Real stacks have no gaps, so whenever a block leaves a cell, all above it drop by one.
///
/// Every real move is a series of these steps. The series costs one if the shifted block has one of
/// the two colours, and nothing otherwise. So no real solution shifts these colours less often than
/// the best solution of the relaxed game does.
template <int N>
class PairBound {
 public:
  using Bits = WideBits<N>;

  struct Colour {
    Bits blocks;
    ColourFacts facts;
  };

  PairBound(const Terrain<N>& terrain, ColourBound<N>& colour_bound, PairTable& table,
            const Budget& budget)
      : terrain_(terrain), colour_bound_(colour_bound), table_(table), budget_(budget) {}

  /// The moves that the pair needs beyond the colours' own costs, which must be finite.
  [[gnu::noinline]] int extra(const Colour& a, const Colour& b) {
    if (a.facts.rank == 0 || b.facts.rank == 0) return 0;
    const PairTable::Range known = table_.find(PairTable::key_of(a.facts.rank, b.facts.rank));
    int slack = known.low;
    while (slack < known.high && !is_within({a, b}, slack)) ++slack;
    return slack;
  }

 private:
  using Pair = std::array<Colour, 2>;

  /// Whether the pair can vanish with at most `slack` extra moves. Each step lowers a block or the
  /// pair's own cost, or uses up slack, so the recursion ends.
  bool is_within(const Pair& pair, int slack) {
    if (!(pair[0].blocks | pair[1].blocks)) return true;
    const Word key = PairTable::key_of(pair[0].facts.rank, pair[1].facts.rank);
    PairTable::Range range = table_.find(key);
    if (slack < range.low || slack >= range.high) return slack >= range.high;
    if (++visits_ % 4096 == 0) budget_.check_time();

    const bool succeeds = any_step_is_within(pair, slack);
    (succeeds ? range.high : range.low) = succeeds ? slack : slack + 1;
    table_.store(key, range);
    return succeeds;
  }

  bool any_step_is_within(const Pair& pair, int slack) {
    const Bits a = pair[0].blocks;
    const Bits b = pair[1].blocks;
    const int allowed = pair[0].facts.cost + pair[1].facts.cost + slack;
    const auto succeeds_after = [&](const Bits& next_a, const Bits& next_b, int moves) {
      const Pair next{{{next_a, colour_bound_(next_a)}, {next_b, colour_bound_(next_b)}}};
      const int left = allowed - moves - next[0].facts.cost - next[1].facts.cost;
      return left >= 0 && is_within(next, left);
    };

    if (const Bits matched = terrain_.touching(a) | terrain_.touching(b)) {
      if (succeeds_after(without(a, matched), without(b, matched), 0)) return true;
    } else {
      for (Bits rest = a | b; rest;) {
        const int from = rest.pop_lowest();
        for (const int to : {from - terrain_.stride, from + terrain_.stride}) {
          if (to < 0 || to >= Bits::kBits || !terrain_.shaft[to] || terrain_.shaft[to] & (a | b))
            continue;
          if (succeeds_after(after_step(a, from, to), after_step(b, from, to), 1)) return true;
        }
      }
    }
    for (Bits rest = (a | b) & (terrain_.open & ~(a | b)) << 1; rest;) {
      const Bits stack = terrain_.shaft[rest.pop_lowest()];
      if (succeeds_after(Terrain<N>::lowered(a, stack), Terrain<N>::lowered(b, stack), 0))
        return true;
    }
    return false;
  }

  Bits after_step(Bits blocks, int from, int to) const {
    if (blocks.has(from)) blocks ^= Bits::only(from) | Bits::only(to);
    return Terrain<N>::lowered(blocks, terrain_.shaft[from]);
  }

  Bits without(Bits blocks, Bits gone) const {
    blocks &= ~gone;
    while (gone) {
      const Bits above = terrain_.shaft[gone.pop_lowest()];
      blocks = Terrain<N>::lowered(blocks, above);
      gone = Terrain<N>::lowered(gone, above);
    }
    return blocks;
  }

  const Terrain<N>& terrain_;
  ColourBound<N>& colour_bound_;
  PairTable& table_;
  const Budget& budget_;
  unsigned visits_ = 0;
};

}  // namespace gridproof::vexed

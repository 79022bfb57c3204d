#pragma once

#include <array>

#include "gridproof/kinds/vexed/terrain.hpp"

namespace gridproof::vexed {

/// The blocks as bit planes. Colours count from 1, and plane i holds bit i of every colour.
template <int N>
struct BitBoard {
  using Bits = WideBits<N>;

  std::array<Bits, 4> planes{};

  Bits blocks() const { return planes[0] | planes[1] | planes[2] | planes[3]; }

  Bits of_colour(int colour) const {
    Bits all = ~Bits();
    for (int i = 0; i < 4; ++i) all &= ((colour >> i) & 1) != 0 ? planes[i] : ~planes[i];
    return all;
  }

  int colour_at(int place) const {
    int colour = 0;
    for (int i = 0; i < 4; ++i) colour |= static_cast<int>(planes[i].has(place)) << i;
    return colour;
  }

  /// The board after a block is shifted into the empty cell beside it, and everything has settled.
  BitBoard after(const Terrain<N>& terrain, int from, int to) const {
    const Bits both = Bits::only(from) | Bits::only(to);
    BitBoard next = *this;
    for (Bits& plane : next.planes) plane ^= plane.has(from) ? both : Bits();
    for (Bits all = blocks() ^ both;;) {
      while (const Bits gaps = terrain.open & ~all & all >> 1) {
        const Bits falling = Terrain<N>::stacks_on(gaps << 1, all);
        for (Bits& plane : next.planes) plane = Terrain<N>::lowered(plane, falling);
        all = Terrain<N>::lowered(all, falling);
      }
      const Bits matched = next.same_as_next(all, 1) | next.same_as_next(all, terrain.stride);
      if (!matched) return next;
      for (Bits& plane : next.planes) plane &= ~matched;
      all &= ~matched;
    }
  }

 private:
  /// Both blocks of every pair of one colour that is `distance` places apart.
  Bits same_as_next(Bits all, int distance) const {
    for (const Bits& plane : planes) all &= ~(plane ^ plane >> distance);
    return all | all << distance;
  }
};

}  // namespace gridproof::vexed

#include "gridproof/kinds/abbott/lockstep_finder.hpp"

#include <algorithm>
#include <cstring>

#include "gridproof/base/bits.hpp"

namespace gridproof::abbott {
namespace {

static_assert(std::endian::native == std::endian::little, "entries are written a word at a time");

constexpr Word kEachEntry = 0x0001'0001'0001'0001;

struct Departures {
  Word offsets;  // from 4 * cell to each next state, 16 bits apart
  unsigned count;
};

/// For each set of exits.
constexpr auto kDepartures = [] {
  std::array<Departures, 16> all{};
  for (Headings exits = 0; exits < all.size(); ++exits) {
    for (const Heading heading : kHeadings) {
      if ((exits & only(heading)) == 0) continue;
      const std::int64_t offset =
          4 * kContestSize.index(step(heading)) + static_cast<int>(ordinal(heading));
      all[exits].offsets += static_cast<Word>(offset) << 16 * all[exits].count++;
    }
  }
  return all;
}();

constexpr auto kExitsWithinGrid = [] {
  std::array<std::uint8_t, kContestSize.area()> exits{};
  for (int index = 0; index < kContestSize.area(); ++index) {
    const Cell cell{index / kContestSize.cols, index % kContestSize.cols};
    for (const Heading heading : kHeadings)
      exits[index] |= kContestSize.contains(cell + step(heading)) ? only(heading) : 0;
  }
  return exits;
}();

}  // namespace

inline void LockstepFinder::Search::leave(unsigned cell, Headings exits, unsigned parent,
                                          unsigned& end) {
  exits &= unused_exits[cell];
  unused_exits[cell] ^= exits;
  const Word next_states = kEachEntry * 4 * cell + kDepartures[exits].offsets;
  const Word their_parents = kEachEntry * parent;
  std::memcpy(&states[end], &next_states, sizeof next_states);
  std::memcpy(&parents[end], &their_parents, sizeof their_parents);
  end += kDepartures[exits].count;
}

void LockstepFinder::load(int slot, const Maze& maze) {
  Search& search = searches_[slot];
  std::ranges::copy(maze.junctions.cells(), search.junctions.begin());
  search.unused_exits = kExitsWithinGrid;
  search.goal = kContestSize.index(maze.goal);
  const int entrance = kContestSize.index(maze.entrance);
  search.states[0] = static_cast<std::uint16_t>(4 * entrance);
  search.head = search.tail = 1;
  search.leave(entrance, only(maze.first_step), 0, search.tail);
  search.unused_exits[search.goal] = 0;
}

void LockstepFinder::search() {
  std::array<unsigned, kMazes> heads{};
  std::array<unsigned, kMazes> tails{};
  std::ranges::transform(searches_, heads.begin(), &Search::head);
  std::ranges::transform(searches_, tails.begin(), &Search::tail);
  for (unsigned any_busy = 1; any_busy != 0;) {
    any_busy = 0;
#pragma GCC unroll 4
    for (int slot = 0; slot < kMazes; ++slot) {
      Search& search = searches_[slot];
      const unsigned is_busy = heads[slot] < tails[slot] ? 1 : 0;
      const unsigned state = search.states[heads[slot]];
      const auto heading = static_cast<Heading>(state % 4);
      const Headings exits = turned(heading, search.junctions[state / 4].sign(heading));
      search.leave(state / 4, exits & -is_busy, heads[slot], tails[slot]);
      heads[slot] += is_busy;
      any_busy |= is_busy;
    }
  }
  for (int slot = 0; slot < kMazes; ++slot)
    searches_[slot].head = searches_[slot].tail = tails[slot];
}

std::span<const std::uint8_t> LockstepFinder::route(int slot) {
  const Search& search = searches_[slot];
  unsigned arrival = 1;
  while (arrival < search.tail && search.states[arrival] / 4 != search.goal) ++arrival;
  if (arrival == search.tail) return {};
  auto first = route_.end();
  for (unsigned at = arrival;; at = search.parents[at]) {
    *--first = static_cast<std::uint8_t>(search.states[at] / 4);
    if (at == 0) return {first, route_.end()};
  }
}

}  // namespace gridproof::abbott

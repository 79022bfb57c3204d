#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "gridproof/base/grid.hpp"

namespace gridproof::abbott {

inline constexpr int kMaxSide = 2000;
inline constexpr Size kContestSize{9, 9};

/// A set of turns. Bit k stands for k quarter turns clockwise: forward, right, U-turn, left.
using Turns = unsigned;
inline constexpr Turns kForward = 1;
inline constexpr Turns kRight = 2;
inline constexpr Turns kUTurn = 4;
inline constexpr Turns kLeft = 8;

/// A set of headings, with bit `ordinal(heading)` for each.
using Headings = unsigned;

constexpr Headings only(Heading heading) { return 1U << ordinal(heading); }

/// The headings that result from making `turns` after arriving with `heading`.
constexpr Headings turned(Heading heading, Turns turns) {
  return ((turns * 0x11) >> (4 - ordinal(heading))) & 0xf;
}

constexpr Turns turn_between(Heading before, Heading after) {
  return 1U << ((ordinal(after) - ordinal(before)) % 4);
}

/// The turns as a sign spells them, such as "LFR".
std::string letters_of(Turns turns);

/// Reads the letters L, F, R and U, in any order and case.
std::optional<Turns> parse_turns(std::string_view letters);

/// The signs and walls of one intersection.
class Junction {
 public:
  friend bool operator==(Junction, Junction) = default;

  /// `turns` has four bits for each arrival. An arrival with no turn gets no sign.
  static constexpr Junction with_signs(unsigned turns) {
    const unsigned pairs = turns | turns >> 1;
    const unsigned is_signed = (pairs | pairs >> 2) & 0x1111;
    Junction junction;
    junction.bits_ = turns | (is_signed * 0x1248 >> 12 & 0xf) << kSignedShift;
    return junction;
  }

  constexpr bool has_signs() const { return (bits_ & (0xfU << kSignedShift)) != 0; }
  constexpr bool has_sign(Heading arrival) const {
    return ((bits_ >> kSignedShift) & only(arrival)) != 0;
  }
  constexpr Turns sign(Heading arrival) const { return (bits_ >> (4 * ordinal(arrival))) & 0xf; }
  constexpr Headings walls() const { return bits_ >> kWallShift; }

  /// Signs for the same arrival merge.
  constexpr void add_sign(Heading arrival, Turns turns) {
    bits_ |= (turns << (4 * ordinal(arrival))) | (only(arrival) << kSignedShift);
  }
  constexpr void add_wall(Heading side) { bits_ |= only(side) << kWallShift; }
  constexpr void remove_sign(Heading arrival) {
    bits_ &= ~((0xfU << (4 * ordinal(arrival))) | (only(arrival) << kSignedShift));
  }
  constexpr void remove_wall(Heading side) { bits_ &= ~(only(side) << kWallShift); }
  constexpr void merge(Junction other) { bits_ |= other.bits_; }

  /// The headings by which some sign allows a walker to leave.
  constexpr Headings signed_exits() const {
    Headings exits = 0;
    for (const Heading arrival : kHeadings) exits |= turned(arrival, sign(arrival));
    return exits;
  }

 private:
  // From the lowest bit: four bits of turns for each arrival, a bit for each arrival that has a
  // sign (a sign may allow no turn), and a bit for each side that has a wall.
  static constexpr int kSignedShift = 16;
  static constexpr int kWallShift = 20;
  std::uint32_t bits_ = 0;
};

struct Maze {
  std::string name;
  /// A wall is recorded on both of its sides. The edge of the grid needs none.
  Grid<Junction> junctions;
  Cell entrance;
  Heading first_step = Heading::north;
  Cell goal;
  /// The turns allowed to an arrival that has no sign. The contest allows none.
  Turns unsigned_turns = 0;

  Size size() const { return junctions.size(); }

  /// Closes a street between two cells. Does nothing at the edge of the grid.
  void add_wall(Cell cell, Heading side) {
    const Cell beyond = cell + step(side);
    if (!size().contains(cell) || !size().contains(beyond)) return;
    junctions[cell].add_wall(side);
    junctions[beyond].add_wall(opposite(side));
  }

  /// There must be a cell on that side.
  void remove_wall(Cell cell, Heading side) {
    junctions[cell].remove_wall(side);
    junctions[cell + step(side)].remove_wall(opposite(side));
  }

  /// Whether a wall or the edge of the grid is on that side.
  bool is_closed(Cell cell, Heading side) const {
    return !size().contains(cell + step(side)) || (junctions[cell].walls() & only(side)) != 0;
  }

  /// The turns after an arrival that stay on the grid.
  Turns turns_within(Cell cell, Heading arrival) const {
    Turns turns = 0;
    for (const Heading departure : kHeadings)
      turns |= size().contains(cell + step(departure)) ? turn_between(arrival, departure) : 0;
    return turns;
  }

  bool has_signs() const { return std::ranges::any_of(junctions.cells(), &Junction::has_signs); }
  bool has_walls() const { return std::ranges::any_of(junctions.cells(), &Junction::walls); }

  Turns turns_at(Junction junction, Heading arrival) const {
    return junction.has_sign(arrival) ? junction.sign(arrival) : unsigned_turns;
  }
};

/// A cell as the contest writes it, counted from 1: "(3,1)".
std::string label_of(Cell cell);

}  // namespace gridproof::abbott

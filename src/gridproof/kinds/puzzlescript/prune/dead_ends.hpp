#pragma once

#include <vector>

#include "gridproof/kinds/puzzlescript/prune/invariants.hpp"

namespace gridproof::puzzlescript {

/// Signs that a position cannot meet the win conditions within some number of keys, or ever, unless
/// it is restarted. Each is proved by induction over the level's transitions.
struct DeadEnds {
  /// A win needs `needed` objects at once, each from one of these placements.
  struct Supply {
    Journeys sources;  ///< the shortest first
    int needed;
  };

  std::vector<Supply> supplies;
  /// Placements that spoil a win, each with the keys that it takes to be rid of. The longest is
  /// first.
  Journeys spoilers;
  /// In each group, objects hold each other fast, and one of them spoils a win.
  std::vector<Placements> frozen_groups;
};

/// The placements that no position has if it meets the win conditions.
Planes find_spoilers(const Game& game, const Reach& reach, Meter& meter);

/// It finds none if a rule can give the command `win`.
DeadEnds find_dead_ends(const Game& game, const Reach& reach, Meter& meter);

}  // namespace gridproof::puzzlescript

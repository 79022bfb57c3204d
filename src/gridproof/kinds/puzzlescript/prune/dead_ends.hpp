#pragma once

#include <vector>

#include "gridproof/kinds/puzzlescript/fit/reach.hpp"

namespace gridproof::puzzlescript {

/// That an object is in a cell.
struct Placement {
  Feature object;
  int cell;

  friend auto operator<=>(Placement, Placement) = default;
};

using Placements = std::vector<Placement>;

/// Signs that a position can never meet the win conditions, unless it is restarted. Each is proved
/// by induction over the level's transitions, and none holds in a winning position.
struct DeadEnds {
  /// A win needs `needed` of these placements at once, and no transition adds to their number.
  struct Supply {
    Placements placements;
    int needed;
  };

  /// A position is dead if it has all the placements of one pattern. One alone stands for an object
  /// that can only go where it spoils the win. Several hold each other fast.
  std::vector<Placements> patterns;
  std::vector<Supply> supplies;
};

/// It finds none if a rule can give the command `win`.
DeadEnds find_dead_ends(const Game& game, const Reach& reach, Meter& meter);

}  // namespace gridproof::puzzlescript

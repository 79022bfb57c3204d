#pragma once

#include <algorithm>
#include <array>
#include <vector>

#include "gridproof/kinds/puzzlescript/fit/meter.hpp"
#include "gridproof/kinds/puzzlescript/fit/planes.hpp"
#include "gridproof/kinds/puzzlescript/game.hpp"

namespace gridproof::puzzlescript {

/// An over-approximation of what can ever happen in one level.
struct Reach {
  Geometry geometry;
  Planes start;
  Planes may;   ///< where each object can be
  Planes must;  ///< where it always is

  /// For each input: the rules that can match, without the tests and changes that never matter.
  std::array<Rulebook, kInputs> rules;
  /// For each input, by feature: whether that motion can occur.
  std::array<std::vector<bool>, kInputs> motions;
  std::uint64_t bytes = 0;  ///< roughly the memory that a copy takes

  bool changes(Feature object) const { return !std::ranges::equal(may[object], must[object]); }
  bool can_move(const Game& game, int layer, int input) const;
  Commands commands() const;
  /// False if no rule can give the command `win`, and the win conditions can never all hold.
  bool may_be_won(const Game& game) const;
};

/// Returns a plane for each object, with the cells in which the map places it.
Planes objects_on(const Game& game, const LevelMap& map);

Reach find_reach(const Game& game, Geometry geometry, Planes start);

/// The same for any rulebook, and within a budget.
Reach find_reach(const Game& game, const Rulebook& rules, Geometry geometry, Planes start,
                 Meter& meter);

/// The same for all starts that have every object of `must` and none beyond `may`, as `start` does.
Reach find_reach_between(const Game& game, Geometry geometry, Planes start, Planes must, Planes may,
                         Meter& meter);

std::uint64_t bytes_of(const Rule& rule);

}  // namespace gridproof::puzzlescript

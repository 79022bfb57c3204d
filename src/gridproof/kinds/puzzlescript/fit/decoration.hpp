#pragma once

#include <optional>

#include "gridproof/kinds/puzzlescript/fit/reach.hpp"

namespace gridproof::puzzlescript {

/// Whether any rule that can match draws random numbers.
bool has_chance(const Reach& reach);

/// A level without its decoration, which is everything that a random draw can affect.
struct Undecorated {
  Reach reach;
  /// Set if a removed rule has the command `again`.
  bool hides_again = false;
};

/// Returns nothing if a player, a win condition, a rigid body, a barred rule, or a `cancel`,
/// `checkpoint`, `restart` or `win` depends on chance. Otherwise the result plays as the whole game
/// does, except that the decoration might prolong an `again` chain. `Machine` checks for that.
std::optional<Undecorated> without_decoration(const Game& game, Reach reach,
                                              Meter* meter = nullptr);

}  // namespace gridproof::puzzlescript

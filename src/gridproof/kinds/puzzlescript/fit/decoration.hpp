#pragma once

#include <optional>

#include "gridproof/kinds/puzzlescript/fit/reach.hpp"

namespace gridproof::puzzlescript {

/// Whether any rule that can match draws random numbers.
bool has_chance(const Reach& reach);

/// A level with everything taken out that chance can touch.
struct Undecorated {
  Reach reach;
  /// A rule that was taken out has the command `again`.
  bool hides_again = false;
};

/// Empty unless randomness only decorates: unless no player, win condition, rigid body or deciding
/// command depends on it. What is left then plays as it does in the whole game, but for one thing
/// that `Machine` watches for: what was taken out may keep an `again` chain going for longer.
std::optional<Undecorated> without_decoration(const Game& game, Reach reach,
                                              Meter* meter = nullptr);

}  // namespace gridproof::puzzlescript

#pragma once

#include <optional>

#include "gridproof/kinds/puzzlescript/fit/reach.hpp"

namespace gridproof::puzzlescript {

/// Slices a level as one slices a program: it keeps only the objects and rules that can affect a
/// win, and of objects that those cannot tell apart it keeps one. Returns nothing if all are kept.
///
/// The same keys win the slice and the level. The exception is an `again` chain, which goes on
/// while anything changes, so the slice must be played with `Machine::Options::hides_changes`.
std::optional<Reach> slice(const Game& game, Reach reach, Meter& meter);

}  // namespace gridproof::puzzlescript

#pragma once

#include "gridproof/kinds/puzzlescript/game.hpp"

/// How rules bear on each other, which tells the interpreter what it may skip. Each errs towards
/// yes.
namespace gridproof::puzzlescript {

bool has_effect(const Bracket& bracket);
bool is_random(const Rule& rule);

/// Whether `sleeper`, having just changed all it could, may have more to change after `changer`
/// has.
bool can_wake(const Game& game, const Rule& changer, const Rule& sleeper);

/// Whether applying a rule can spoil a match of one of its brackets that has no effect.
bool can_spoil(const Game& game, const Rule& rule, const Bracket& condition);

/// Whether the order in which a run's matches are applied can matter.
bool is_order_sensitive(const Game& game, const Run& run);

/// The same for a bracket with ellipses, where one match of a run is part of several.
bool is_order_sensitive(const Game& game, const Bracket& bracket);

}  // namespace gridproof::puzzlescript

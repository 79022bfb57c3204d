#pragma once

#include "gridproof/kinds/puzzlescript/game.hpp"

/// Tests of how rules affect each other, which tell the interpreter what it may skip. They are
/// conservative: when in doubt, they return true.
namespace gridproof::puzzlescript {

bool has_effect(const Bracket& bracket);
bool is_random(const Rule& rule);

/// Whether `other`, after making all the changes it can, may have more once `fired` has fired.
bool can_wake(const Game& game, const Rule& fired, const Rule& other);

/// Whether applying a rule can break a match of `condition`, one of its brackets with no effect.
bool can_spoil(const Game& game, const Rule& rule, const Bracket& condition);

/// Whether the order in which a run's matches are applied can matter.
bool is_order_sensitive(const Game& game, const Run& run);

/// The same for a bracket with ellipses, where one match of a run can be part of several matches.
bool is_order_sensitive(const Game& game, const Bracket& bracket);

}  // namespace gridproof::puzzlescript

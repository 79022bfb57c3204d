#pragma once

#include <optional>

#include "gridproof/puzzle/level.hpp"

/// Ways on from a player's position, such that a player who always takes the first move wins.
/// Shortest solutions see to that by themselves. Unproved ones do not: each new search may start
/// by taking back the move that the last one advised.
namespace gridproof {

/// For a front end that remembers its last hint. `plan` is the moves that were played then, and
/// those that were advised. While the player keeps to it, hints come at once and only get shorter.
Solution hint(const Level& level, const SolveOptions& options, Moves plan);

/// For a front end that remembers nothing. Earlier hints are found again from `options.after`.
Solution hint(const Level& level, const SolveOptions& options);

/// Why the moves of `options.after` cannot be played, if that shows within the limits.
std::optional<Refusal> refusal_of_after(const Level& level, const SolveOptions& options);

}  // namespace gridproof

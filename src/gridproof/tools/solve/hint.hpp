#pragma once

#include <optional>

#include "gridproof/model/level.hpp"

/// Hints. A player who always plays the first move of a hint wins, so long as the limits allow a
/// solution to be found. Shortest solutions ensure that. Unproved ones need care, because each new
/// search may start by taking back the move that the last one advised.
namespace gridproof {

/// A known win: the moves that had been played at the last hint, followed by those it advised.
struct Plan {
  MoveList moves;
  bool is_optimal = false;  ///< whether the advised part is proved best
};

/// For a front end that remembers its last hint. While the player follows the plan, hints come at
/// once and only get shorter.
Solution hint(const Position& here, const Limits& limits, const Plan& plan);

/// For a front end that remembers nothing. Earlier hints are found again from `options.after`.
Solution hint(const Level& level, const SolveOptions& options);

/// Why the moves of `options.after` cannot be played, if that shows within the limits.
std::optional<Refusal> refusal_of_after(const Level& level, const SolveOptions& options);

}  // namespace gridproof

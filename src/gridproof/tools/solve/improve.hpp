#pragma once

#include <optional>

#include "gridproof/model/level.hpp"

namespace gridproof {

/// Moves that someone offers as a solution, and what replaying them shows.
struct OfferedSolution {
  /// Throws `Unsupported` if there are no moves, or the level takes none.
  OfferedSolution(const Level& level, Moves offered, const std::string& seed);

  MoveList moves;  ///< up to the win
  Score score;
  /// Set if the moves do not win.
  std::optional<Refusal> refusal;
};

/// Solves a level, starting from moves that win it. The result is never worse than they are.
Solution improve(const Level& level, const OfferedSolution& known, SolveOptions options);

}  // namespace gridproof

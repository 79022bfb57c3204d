#pragma once

#include <optional>
#include <vector>

#include "gridproof/model/level.hpp"

namespace gridproof {

/// A solution that a level's file offers, and what replaying it shows.
struct StoredSolution {
  int length = 0;
  Replay replay;

  StoredSolution(const Level& level, Moves moves)
      : length(static_cast<int>(moves.size())), replay(level.replay(moves)) {}

  bool wins() const { return replay.status == Status::won; }
  bool is_beaten_by(Moves solution) const { return !wins() || std::ssize(solution) < length; }
};

/// Replays each stored solution. The first one gives the level's stored par.
inline std::vector<StoredSolution> check_stored_solutions(const Level& level) {
  std::vector<StoredSolution> checked;
  if (level.abilities().writable == nullptr) return checked;
  for (const auto& moves : level.writable().stored_solutions()) {
    if (!moves.empty()) checked.emplace_back(level, moves);
  }
  return checked;
}

}  // namespace gridproof

#pragma once

#include <cstdint>
#include <limits>
#include <utility>
#include <vector>

#include "gridproof/model/draft.hpp"

namespace gridproof {

inline int knob(const char* name, int usual) { const char* v = std::getenv(name); return v ? std::atoi(v) : usual; }
/// A variation of a level, and what is proved of it.
struct Candidate {
  static constexpr std::int64_t kUnproved = std::numeric_limits<std::int64_t>::max();

  DraftPtr draft;
  /// How far it is from the request, or 0 if it meets it.
  std::int64_t miss = kUnproved;
  int par = 0;
  MoveList moves;
  /// How many of the moves are significant actions, such as pushes.
  int actions = 0;
  /// Where those are made, sorted. In a solution that only walks, it is where all moves are made.
  std::vector<Spot> spots;
  /// What the proof took, in expanded states.
  std::int64_t work = 0;

  bool is_proved() const { return miss != kUnproved; }
  bool is_met() const { return miss == 0; }

  /// A long walk is no puzzle, so an action is worth three steps.
  int merit() const { return par + 2 * actions; }

  bool beats(const Candidate& other) const {
    return std::pair(miss, -merit()) < std::pair(other.miss, -other.merit());
  }
};

}  // namespace gridproof

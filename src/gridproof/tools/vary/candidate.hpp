#pragma once

#include <cstdint>
#include <limits>
#include <utility>
#include <vector>

#include "gridproof/model/draft.hpp"

namespace gridproof {

/// How candidates are ranked. Length alone would favour long walks, which are no puzzles.
enum class Ranking : std::uint8_t { by_length, by_actions };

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

  /// What a climb in this ranking raises. Each counts both figures, but with other weights.
  int merit(Ranking ranking) const {
    return ranking == Ranking::by_length ? 3 * par + actions : par + 8 * actions;
  }

  bool beats(const Candidate& other, Ranking ranking) const {
    if (miss != other.miss) return miss < other.miss;
    if (ranking == Ranking::by_length && par != other.par) return par > other.par;
    return merit(ranking) > other.merit(ranking);
  }
};

}  // namespace gridproof

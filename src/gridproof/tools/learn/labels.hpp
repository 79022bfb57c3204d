#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "gridproof/model/level.hpp"

namespace gridproof {

/// The truth about every position of a level that is not yet won. Position 0 is the start.
struct Labels {
  static constexpr std::int64_t kDead = -1;

  /// The move by which a position was first reached.
  struct Arrival {
    StateId from;
    std::uint32_t move;
  };

  /// The level's keys if it has any, and otherwise each move that is ever legal.
  MoveList moves;
  /// The least cost of a win, or `kDead`. In most kinds that is the number of moves.
  std::vector<std::int64_t> distances;
  /// By position and then by move: whether a best solution begins with it.
  std::vector<std::uint8_t> is_best;
  std::vector<Arrival> arrivals;
  std::string caveat;

  std::size_t size() const { return distances.size(); }
  MoveList moves_to(std::size_t position) const;
};

/// Throws `LimitReached`, `Unsupported` and `Unpredictable`.
Labels label_positions(const Level& level, const Limits& limits);

/// The cells of each position's `Observation`, end to end. Throws `LimitReached`.
std::vector<std::uint8_t> observe_all(const Level& level, const Labels& labels,
                                      const Limits& limits);

}  // namespace gridproof

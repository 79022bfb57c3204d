#pragma once

#include <limits>
#include <optional>
#include <string>
#include <vector>

#include "gridproof/base/grid.hpp"

namespace gridproof::escape {

inline constexpr int kLargestInt = std::numeric_limits<int>::max();
inline constexpr int kMaxSide = 2001;
inline constexpr int kMaxTurrets = 100'000;
/// No search looks further ahead than this many seconds.
inline constexpr int kHorizon = 10'000'000;

/// The contest's "castle". It fires at `phase`, `phase + period`, and so on.
struct Turret {
  Cell cell;
  Heading heading = Heading::north;
  int period = 1;
  int speed = 1;
  int phase = 0;
};

struct Field {
  Size size;
  Cell start;
  Cell goal;
  std::vector<Turret> turrets;
  /// Like turrets, they stop both the walker and bullets.
  std::vector<Cell> walls;
  /// The last second at which arriving counts.
  std::optional<int> time_limit;
};

/// A cell as the contest writes it, counted from 0: "(4,4)".
inline std::string label_of(Cell cell) {
  return '(' + std::to_string(cell.row) + ',' + std::to_string(cell.col) + ')';
}

}  // namespace gridproof::escape

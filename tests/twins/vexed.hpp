#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "gridproof/base/grid.hpp"
#include "gridproof/base/random.hpp"

namespace gridproof::twin {

/// A Vexed board as its rows: `#`, `.` and letters.
struct NaiveVexed {
  std::vector<std::string> rows;

  /// Reads the board of a line of a .vxl pack.
  static NaiveVexed from_vxl(const std::string& field);

  /// At rest, with up to `most` blocks of each colour.
  static NaiveVexed random(Random& random, Size size, int colours, int most);

  friend bool operator<(const NaiveVexed& a, const NaiveVexed& b) { return a.rows < b.rows; }

  char at(int row, int col) const;
  bool is_cleared() const;
  void settle();
  std::map<std::string, NaiveVexed> successors() const;
  bool is_cleared_by(const std::vector<std::string>& moves) const;

  /// Every board that can be reached, with the fewest moves that clear it, or -1. Empty if there
  /// are more than `most`.
  std::map<NaiveVexed, int> distances(std::size_t most) const;

  std::string as_level_file() const;
  std::string as_vxl() const;
};

}  // namespace gridproof::twin

#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "gridproof/base/grid.hpp"
#include "gridproof/base/random.hpp"

namespace gridproof::twin {

/// A Sokoban position as its rows, with `-` for floor. It has walls all round, and no decoration.
struct NaiveSokoban {
  std::vector<std::string> rows;

  /// The fewest moves and the fewest pushes, which may belong to different solutions.
  struct Records {
    int moves;
    int pushes;
  };

  /// Most of these can be won, as their boxes are pulled off the goals. `size` has the walls in it.
  static NaiveSokoban random(Random& random, Size size, int boxes);

  friend bool operator<(const NaiveSokoban& a, const NaiveSokoban& b) { return a.rows < b.rows; }

  Size size() const { return {static_cast<int>(rows.size()), static_cast<int>(rows[0].size())}; }
  bool has(Cell cell, std::string_view symbols) const {
    return symbols.find(rows[cell.row][cell.col]) != std::string_view::npos;
  }
  Cell player() const;
  bool is_won() const;

  /// By the name of the move, which is a capital for a push.
  std::map<std::string, NaiveSokoban> successors() const;

  /// Every position that can be reached, with what it takes to get there. Empty if there are more
  /// than `most`.
  std::map<NaiveSokoban, Records> reachable(std::size_t most) const;

  /// Those of the positions that can be won, with what that takes.
  static std::map<NaiveSokoban, Records> winnable(const std::map<NaiveSokoban, Records>& positions);

  std::string as_text() const;
};

}  // namespace gridproof::twin

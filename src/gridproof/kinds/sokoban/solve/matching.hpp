#pragma once

#include <vector>

#include "gridproof/base/assignment.hpp"
#include "gridproof/kinds/sokoban/solve/distance_table.hpp"
#include "gridproof/search/space.hpp"

namespace gridproof::sokoban {

/// Matches boxes to targets at the least total distance. It keeps the pairs of the last position
/// whose boxes have not moved, so it is quickest for a position like that one.
class Matching {
 public:
  Matching(const Direction& direction, WorkMeter& meter)
      : direction_(direction),
        meter_(meter),
        is_unmatched_(kHeadings.size() * direction.maze.squares()) {}

  /// `kLost` if there is no such matching. A box that the table does not cover must be on a target.
  int cost(const Layout& layout, const DistanceTable& table);

  /// After `cost`, the least by which a box here would raise it, up to a constant for each box.
  /// `kLost` if it could reach no target.
  int share_of(Square box, Heading player_side) const;

  /// Must be called before the last table is destroyed.
  void forget_table() { table_ = nullptr; }

 private:
  void drop_matched_rows();

  const Direction& direction_;
  WorkMeter& meter_;
  const DistanceTable* table_ = nullptr;
  Assignment assignment_;
  std::vector<int> rows_;
  std::vector<std::uint8_t> is_unmatched_;  // by row
};

}  // namespace gridproof::sokoban

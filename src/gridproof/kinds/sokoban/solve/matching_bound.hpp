#pragma once

#include <map>
#include <vector>

#include "gridproof/kinds/sokoban/solve/matching.hpp"

namespace gridproof::sokoban {

/// A lower bound on the pushes left, and so on the moves too. Each box needs a target of its own,
/// and other boxes only ever make its way longer. So no solution beats the cheapest matching of
/// boxes to targets, with the frozen boxes as walls, and with no matching there is no solution.
/// A push lowers the bound by at most 1, so A* never has to expand a position twice.
class MatchingBound {
 public:
  MatchingBound(const Direction& direction, WorkMeter& meter);

  /// The table for a level with no frozen box.
  const DistanceTable& open_table() const { return open_table_; }

  /// `kLost` if there is no solution. It is quickest for a position like the last one.
  int of(const Layout& layout);

  const Matching& matching() const { return matching_; }

 private:
  const DistanceTable& table_for(Square player);

  const Direction& direction_;
  WorkMeter& meter_;
  SquareSet frozen_;
  SquareSet area_;
  DistanceTable open_table_;
  std::map<std::vector<Word>, DistanceTable> tables_;  // by the area that frozen boxes leave
  std::vector<Word> table_key_;
  std::size_t table_bytes_ = 0;
  Matching matching_;
};

}  // namespace gridproof::sokoban

#pragma once

#include <vector>

#include "gridproof/kinds/puzzlescript/run/board.hpp"

namespace gridproof::puzzlescript {

/// Estimates a board's distance from a win, by how many objects are misplaced and how far they are
/// from a target. Rules can do anything, so this heuristic is not a lower bound.
class Guide {
 public:
  int estimate(const Board& board);

 private:
  int distance_from(const Board& board, const PlaneCondition& condition);

  std::vector<Cell> players_;
  std::vector<Cell> subjects_;
  std::vector<Cell> places_;
};

}  // namespace gridproof::puzzlescript

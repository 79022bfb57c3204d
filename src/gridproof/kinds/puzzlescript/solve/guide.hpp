#pragma once

#include <vector>

#include "gridproof/kinds/puzzlescript/run/board.hpp"

namespace gridproof::puzzlescript {

/// Guesses how far a board is from its win conditions, by how many things are out of place and how
/// far they are from a place. Rules can do anything, so this is no bound.
class Guide {
 public:
  int estimate(const Board& board);

 private:
  int shortfall(const Board& board, const PlaneCondition& condition);

  std::vector<Cell> players_;
  std::vector<Cell> subjects_;
  std::vector<Cell> places_;
};

}  // namespace gridproof::puzzlescript

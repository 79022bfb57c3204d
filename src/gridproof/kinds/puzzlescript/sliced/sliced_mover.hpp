#pragma once

#include <vector>

#include "gridproof/kinds/puzzlescript/sliced/sliced_interpreter.hpp"

namespace gridproof::puzzlescript {

/// `Mover` for all lanes of a board.
class SlicedMover {
 public:
  explicit SlicedMover(SlicedBoard& board) : board_(board) {}

  void push_players(const Script& script, const Lanes& lanes);

  /// Moves all that can move, and then clears the motions and rigid tags. Adds the lanes in which a
  /// rigid move failed to `failed`, unless that is null.
  void resolve(const Script& script, LanesByTag* failed);

 private:
  void move_layer(const Layer& layer, std::span<const Lane> ways);
  Lanes try_move(const Layer& layer, const Lane& way, int from, Lanes movers);
  void blame(const Layer& layer, LanesByTag& failed);

  SlicedBoard& board_;
  std::vector<Word> waiting_;  // the cells with a motion that may yet succeed
  std::vector<Lanes> blamed_;  // by cell
};

}  // namespace gridproof::puzzlescript

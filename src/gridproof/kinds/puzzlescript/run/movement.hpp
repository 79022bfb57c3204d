#pragma once

#include <cstdint>
#include <vector>

#include "gridproof/kinds/puzzlescript/run/board.hpp"

namespace gridproof::puzzlescript {

/// Turns motions into moves.
class Mover {
 public:
  explicit Mover(Board& board) : board_(board), blamed_(board.words()) {}

  /// Moves all that can move, and leaves no motion or tag. Returns a bit for the rigid tag of each
  /// move that failed.
  std::uint32_t resolve(const Script& script);

  /// Leaves no motion or tag.
  void forget(const Script& script);

 private:
  struct Present {
    Word* plane;
    WordSet* busy;
  };

  bool move_layer(const Layer& layer);
  bool are_blocked(const Layer& layer, int word, Word movers, int kind) const;
  bool try_move(const Layer& layer, int from, int kind);
  std::uint32_t failed_tags(const Layer& layer);

  Board& board_;
  std::vector<Present> present_;  // the objects of the layer that is moving
  std::vector<Word> blamed_;
};

}  // namespace gridproof::puzzlescript

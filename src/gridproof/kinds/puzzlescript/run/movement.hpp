#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "gridproof/kinds/puzzlescript/run/board.hpp"

namespace gridproof::puzzlescript {

/// Turns motions into moves.
class Mover {
 public:
  explicit Mover(Board& board) : board_(board), blamed_(board.words()) {}

  /// Gives the players a key's motion.
  void push_players(const Script& script);

  /// Moves all that can move, and leaves no motion or tag. Returns a bit for the rigid tag of each
  /// move that failed.
  std::uint32_t resolve(const Script& script);

  /// Leaves no motion or tag.
  void forget(const Script& script);

 private:
  bool move_layer(const Layer& layer, std::span<const Lane> lanes);
  Word unblocked(const Layer& layer, const Lane& lane, int word, Word movers) const;
  bool try_move(const Layer& layer, const Lane& lane, int from);
  std::uint32_t failed_tags(const Layer& layer);

  Board& board_;
  std::vector<Word> blamed_;
};

}  // namespace gridproof::puzzlescript

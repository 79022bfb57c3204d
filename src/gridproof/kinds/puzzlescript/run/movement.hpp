#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "gridproof/kinds/puzzlescript/run/board.hpp"

namespace gridproof::puzzlescript {

/// The movement phase of a turn, which moves the objects that the rules have left with a motion.
class Mover {
 public:
  explicit Mover(Board& board) : board_(board), blamed_(board.words()) {}

  /// Gives the players a key's motion.
  void push_players(const Script& script);

  /// Moves all that can move, and then clears the motions and rigid tags. Returns a bit for the
  /// rigid tag of each move that failed.
  std::uint32_t resolve(const Script& script);

  /// Clears the motions and rigid tags without moving anything.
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

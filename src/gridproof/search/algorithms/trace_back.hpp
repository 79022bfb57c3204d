#pragma once

#include <algorithm>
#include <optional>
#include <stdexcept>
#include <vector>

#include "gridproof/search/space.hpp"
#include "gridproof/search/storage/record_array.hpp"
#include "gridproof/search/storage/store.hpp"

namespace gridproof {

/// Returns the moves from state 0 to state `id`. Searches store only parents, because generating a
/// solution's few moves again is cheaper than keeping a move for every state. Of two moves between
/// the same states it takes the first, unless the other `is_better`.
template <Space S, class IsBetter>
std::vector<typename S::Move> trace_back(const S& space, Store<S>& store,
                                         const RecordArray<StateId>& parents, StateId id,
                                         IsBetter is_better) {
  using Move = typename S::Move;
  std::vector<Move> moves;
  for (; id != 0; id = parents[id]) {
    std::optional<Move> best;
    space.for_each_move(store[parents[id]], [&](const Move& move, const typename S::State& next) {
      if (store.holds_at(id, next) && (!best || is_better(move, *best))) best = move;
    });
    if (!best) throw std::logic_error("a stored state does not unpack to the state it came from");
    moves.push_back(*best);
  }
  std::ranges::reverse(moves);
  return moves;
}

}  // namespace gridproof

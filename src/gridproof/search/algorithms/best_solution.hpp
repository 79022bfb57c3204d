#pragma once

#include "gridproof/search/algorithms/plain_search.hpp"
#include "gridproof/search/algorithms/shortest.hpp"
#include "gridproof/search/space_check.hpp"

namespace gridproof {

/// Solves any space with the strongest search that suits it.
template <Space S>
Outcome<typename S::Move> best_solution(const S& space, const typename S::State& from,
                                        Budget& budget) {
  if constexpr (Weighted<S> || Indexed<S>) {
    return plain_search(space, from, budget);
  } else {
    if constexpr (Counted<S>) {
      if (space.moves_left(from)) return plain_search(space, from, budget);
    }
    return shortest(space, from, budget);
  }
}

template <class S>
Outcome<MoveOf<S>> best_solution(const S& space, const Limits& limits = {}) {
  check_space<S>();
  if constexpr (Space<S>) {
    Budget budget(limits);
    return best_solution(space, space.start(), budget);
  } else {
    return {};
  }
}

}  // namespace gridproof

#pragma once

#include "gridproof/search/algorithms/breadth_first.hpp"
#include "gridproof/search/algorithms/cheapest_first.hpp"
#include "gridproof/search/algorithms/exact_depth.hpp"

namespace gridproof {

/// Solves any space with the simplest search that suits it, on one thread. Other solvers are
/// checked against this.
template <Space S>
Outcome<typename S::Move> plain_search(const S& space, const typename S::State& from,
                                       Budget& budget) {
  if constexpr (Counted<S>) {
    if (const auto length = space.moves_left(from)) {
      return exact_depth(space, from, *length, budget);
    }
  }
  if constexpr (Weighted<S>) {
    return cheapest_first(space, from, budget);
  } else {
    return breadth_first(space, from, budget);
  }
}

}  // namespace gridproof

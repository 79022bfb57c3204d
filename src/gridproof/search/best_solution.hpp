#pragma once

#include "gridproof/search/breadth_first.hpp"
#include "gridproof/search/cheapest_first.hpp"
#include "gridproof/search/exact_depth.hpp"

namespace gridproof {

/// Solves any space with the search that suits it.
template <Space S>
Outcome<typename S::Move> best_solution(const S& space, const typename S::State& from,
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

template <Space S>
Outcome<typename S::Move> best_solution(const S& space, const Limits& limits = {}) {
  Budget budget(limits);
  return best_solution(space, space.start(), budget);
}

}  // namespace gridproof

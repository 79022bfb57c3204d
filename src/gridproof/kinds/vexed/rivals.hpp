#pragma once

#include <cstddef>
#include <span>
#include <vector>

namespace gridproof::vexed {

/// Two colours, numbered from 0, that are often in each other's way.
struct Rivals {
  int a;
  int b;
};

inline constexpr std::size_t kMostRivals = 16;

/// The weight of the heaviest set of `pairs` that share no colour. `weights` has one for each pair.
int heaviest_disjoint(std::span<const Rivals> pairs, std::span<const int> weights);

/// Chooses the few pairs that give nearly all of that weight over the samples, each of which is a
/// list of weights. Most pairs never interfere, and looking them all up would dominate a search.
std::vector<Rivals> choose_rivals(std::span<const Rivals> pairs,
                                  std::span<const std::vector<int>> samples);

}  // namespace gridproof::vexed

#pragma once

#include <cstddef>
#include <span>
#include <vector>

namespace gridproof::vexed {

/// Two colours, from 0, that are often in each other's way.
struct Rivals {
  int a;
  int b;
};

inline constexpr std::size_t kMostRivals = 16;

/// The largest sum of weights over pairs with no colour in two. There is a weight for each pair.
int heaviest_disjoint(std::span<const Rivals> pairs, std::span<const int> weights);

/// The few of `pairs` that give nearly all of that sum over the samples, each a list of weights.
/// Most pairs never clash, and looking them up would cost more than all the rest of a search.
std::vector<Rivals> choose_rivals(std::span<const Rivals> pairs,
                                  std::span<const std::vector<int>> samples);

}  // namespace gridproof::vexed

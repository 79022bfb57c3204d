#include "gridproof/kinds/vexed/rivals.hpp"

#include <algorithm>

namespace gridproof::vexed {
namespace {

int heaviest_without(std::span<const Rivals> pairs, std::span<const int> weights, unsigned taken) {
  int best = 0;
  for (std::size_t i = 0; i < pairs.size(); ++i) {
    const unsigned colours = 1U << pairs[i].a | 1U << pairs[i].b;
    if (weights[i] == 0 || (colours & taken) != 0) continue;
    best = std::max(best, weights[i] + heaviest_without(pairs.subspan(i + 1),
                                                        weights.subspan(i + 1), taken | colours));
  }
  return best;
}

}  // namespace

int heaviest_disjoint(std::span<const Rivals> pairs, std::span<const int> weights) {
  return heaviest_without(pairs, weights, 0);
}

std::vector<Rivals> choose_rivals(std::span<const Rivals> pairs,
                                  std::span<const std::vector<int>> samples) {
  // A pair is chosen only if it adds more than one move to the bound for this many samples.
  constexpr int kSamplesPerMove = 300;
  std::vector<Rivals> chosen;
  std::vector<std::vector<int>> weights(samples.size());
  while (chosen.size() < kMostRivals) {
    std::vector<int> gains(pairs.size());
    for (std::size_t sample = 0; sample < samples.size(); ++sample) {
      const int before = heaviest_disjoint(chosen, weights[sample]);
      for (std::size_t i = 0; i < pairs.size(); ++i) {
        if (samples[sample][i] == 0) continue;
        const int others =
            heaviest_without(chosen, weights[sample], 1U << pairs[i].a | 1U << pairs[i].b);
        gains[i] += std::max(0, samples[sample][i] + others - before);
      }
    }
    const auto best = std::ranges::max_element(gains);
    if (best == gains.end() || *best * kSamplesPerMove <= std::ssize(samples)) break;
    const auto index = static_cast<std::size_t>(best - gains.begin());
    chosen.push_back(pairs[index]);
    for (std::size_t sample = 0; sample < samples.size(); ++sample)
      weights[sample].push_back(samples[sample][index]);
  }
  return chosen;
}

}  // namespace gridproof::vexed

#include "gridproof/tools/audit/needs.hpp"

#include <fmt/format.h>

namespace gridproof {
namespace {

using Effect = Need::Effect;

Effect effect_between(const Solution& whole, const Solution& without) {
  if (whole.verdict == Verdict::unknown || without.verdict == Verdict::unknown)
    return Effect::unknown;
  if (whole.verdict == Verdict::unsolvable)
    return without.verdict == Verdict::unsolvable ? Effect::none : Effect::solvable;
  if (without.verdict == Verdict::unsolvable) return Effect::unsolvable;
  if (whole.verdict == Verdict::optimal && without.verdict == Verdict::optimal) {
    if (without.score.beats(whole.score)) return Effect::shorter;
    return whole.score.beats(without.score) ? Effect::longer : Effect::none;
  }
  if (without.score.length < whole.lower_bound) return Effect::shorter;
  return without.lower_bound > whole.score.length ? Effect::longer : Effect::unknown;
}

}  // namespace

std::string_view word(Need::Effect effect) {
  constexpr std::array<std::string_view, 6> kWords{"none",       "shorter",  "longer",
                                                   "unsolvable", "solvable", "unknown"};
  return kWords[static_cast<std::size_t>(effect)];
}

std::vector<Element> elements_of(const Level& level) {
  constexpr std::size_t kMostElements = 20'000;
  std::vector<Element> elements;
  level.explorable().for_each_element([&](Element element) {
    if (elements.size() == kMostElements) {
      throw Unsupported(fmt::format(
          "too many elements to try the level without each, expected at most {}", kMostElements));
    }
    elements.push_back(std::move(element));
  });
  return elements;
}

std::vector<Need> find_needs(std::span<const Element> elements, const Solution& whole,
                             const Limits& limits, double& seconds) {
  std::vector<Need> needs;
  for (const Element& element : elements) {
    needs.push_back(element.left_out ? Need{element.name, Effect::unknown, {}}
                                     : Need{element.name, Effect::none, whole});
  }
  const auto is_open = [](const Need& need) {
    return need.effect == Effect::unknown &&
           (need.without.seconds == 0 || need.without.limit == Limit::time);
  };
  // Each search gets an even share of the time. A second round shares out what the first left over.
  for (int round = 0; round < 2; ++round) {
    auto open = static_cast<double>(std::ranges::count_if(needs, is_open));
    for (std::size_t i = 0; i < needs.size(); ++i) {
      if (!is_open(needs[i])) continue;
      if (limits.cancelled != nullptr && *limits.cancelled) return needs;
      SolveOptions options{limits, Solver::tuned, {}};
      if (limits.time) {
        options.limits.time = (*limits.time - Seconds(seconds)) / open--;
        if (options.limits.time <= Seconds(needs[i].without.seconds)) continue;
      }
      needs[i].without = elements[i].left_out()->solve(options);
      needs[i].effect = effect_between(whole, needs[i].without);
      seconds += needs[i].without.seconds;
    }
  }
  return needs;
}

}  // namespace gridproof

#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "gridproof/model/level.hpp"

namespace gridproof {

/// What happens to a level without one of its elements.
struct Need {
  enum class Effect : std::uint8_t { none, shorter, longer, unsolvable, solvable, unknown };

  std::string element;
  Effect effect = Effect::unknown;
  Solution without;
};

std::string_view word(Need::Effect effect);

/// Lists a level's elements. Throws `Unsupported` if there are too many to solve once for each.
std::vector<Element> elements_of(const Level& level);

/// Solves the level without each element, and compares that with `whole`, the solution with all of
/// them. The time limit is for all searches together, and their time is added to `seconds`.
std::vector<Need> find_needs(std::span<const Element> elements, const Solution& whole,
                             const Limits& limits, double& seconds);

}  // namespace gridproof

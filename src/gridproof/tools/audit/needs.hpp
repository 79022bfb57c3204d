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

/// Throws `Unsupported` if there are too many to solve the level once for each.
std::vector<Element> elements_of(const Level& level);

/// `whole` is the level's own solution. The time limit is for all, and `seconds` is what they took.
std::vector<Need> find_needs(std::span<const Element> elements, const Solution& whole,
                             const Limits& limits, double& seconds);

}  // namespace gridproof

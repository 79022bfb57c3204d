#pragma once

#include <string>
#include <vector>

#include "gridproof/scene/svg.hpp"
#include "gridproof/tools/audit/check.hpp"

namespace gridproof::app {

/// Draws the stored solution and the new one on the level as it is now, each from the last position
/// that they share. If only one of them is known, it is drawn from the start. There is no card if
/// the check found no change, or if the level is too large to draw.
std::vector<Card> draw_divergence(const Level& level, const std::string& title,
                                  const CheckResult& result, View view);

}  // namespace gridproof::app

#pragma once

#include "gridproof/tools/audit/analysis.hpp"

namespace gridproof {

/// Draws the level's start with an arrow or a dot at each spot where a fatal move can be made. A
/// larger mark means more such moves. Throws `SceneTooLarge`.
Scene draw_fatal_map(const Level& level, const Analysis& analysis);

}  // namespace gridproof

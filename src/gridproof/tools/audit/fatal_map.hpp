#pragma once

#include "gridproof/tools/audit/analysis.hpp"

namespace gridproof {

/// The level's start, with an arrow or a dot for each spot where a fatal move can be made: the more
/// there are, the larger. Throws `SceneTooLarge`.
Scene draw_fatal_map(const Level& level, const Analysis& analysis);

}  // namespace gridproof

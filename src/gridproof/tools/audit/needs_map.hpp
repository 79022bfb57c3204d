#pragma once

#include "gridproof/tools/audit/analysis.hpp"

namespace gridproof {

/// The starting board, with a mark on each element for what leaving it out does. Where a cell has
/// several, the greatest effect is shown. Throws `SceneTooLarge`.
Scene draw_needs_map(const Level& level, const Analysis& analysis);

}  // namespace gridproof

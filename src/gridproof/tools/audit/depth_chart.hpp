#pragma once

#include <string>

#include "gridproof/tools/audit/analysis.hpp"

namespace gridproof {

/// An SVG chart of live and dead positions by depth. `analysis.depths` must not be empty.
std::string depth_chart(const Analysis& analysis);

}  // namespace gridproof

#pragma once

#include <string>

#include "gridproof/tools/audit/analysis.hpp"

namespace gridproof {

/// Live and dead positions by their distance from the start, as an SVG. There must be some.
std::string depth_chart(const Analysis& analysis);

}  // namespace gridproof

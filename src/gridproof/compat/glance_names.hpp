#pragma once

#include "gridproof/kit/detect_kind.hpp"

namespace gridproof {

[[deprecated("it is now leading_lines")]] inline constexpr auto& glance = leading_lines;

}  // namespace gridproof

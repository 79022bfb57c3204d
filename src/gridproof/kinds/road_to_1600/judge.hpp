#pragma once

#include "gridproof/puzzle/kind.hpp"

namespace gridproof::road_to_1600 {

/// See `Contest::judge`.
void judge(Scanner& input, ContestOutput& output, const Limits& limits);

}  // namespace gridproof::road_to_1600

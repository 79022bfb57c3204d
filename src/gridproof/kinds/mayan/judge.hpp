#pragma once

#include "gridproof/puzzle/kind.hpp"

namespace gridproof::mayan {

/// See `Contest::judge`.
void judge(Scanner& input, ContestOutput& output, const Limits& limits);

}  // namespace gridproof::mayan

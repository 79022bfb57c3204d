#pragma once

#include "gridproof/puzzle/kind.hpp"

namespace gridproof::three_pieces {

/// See `Contest::judge`.
void judge(Scanner& input, ContestOutput& output, const Limits& limits);

}  // namespace gridproof::three_pieces

#pragma once

#include "gridproof/kinds/vexed/puzzle.hpp"
#include "gridproof/puzzle/painting.hpp"

namespace gridproof::vexed {

extern const Painter<Puzzle> kPainter;

}  // namespace gridproof::vexed

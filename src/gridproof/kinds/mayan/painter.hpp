#pragma once

#include "gridproof/kinds/mayan/board.hpp"
#include "gridproof/puzzle/painting.hpp"

namespace gridproof::mayan {

extern const Painter<Puzzle> kPainter;

}  // namespace gridproof::mayan

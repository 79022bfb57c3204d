#pragma once

#include "gridproof/kinds/three_pieces/tour.hpp"
#include "gridproof/puzzle/painting.hpp"

namespace gridproof::three_pieces {

extern const Painter<Tour> kPainter;

}  // namespace gridproof::three_pieces

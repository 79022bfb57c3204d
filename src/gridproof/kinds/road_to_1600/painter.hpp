#pragma once

#include "gridproof/kinds/road_to_1600/duel.hpp"
#include "gridproof/puzzle/painting.hpp"

namespace gridproof::road_to_1600 {

extern const Painter<Duel> kPainter;

}  // namespace gridproof::road_to_1600

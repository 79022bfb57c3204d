#pragma once

#include "gridproof/kinds/abbott/maze.hpp"
#include "gridproof/puzzle/painting.hpp"

namespace gridproof::abbott {

extern const Painter<Maze> kPainter;

}  // namespace gridproof::abbott

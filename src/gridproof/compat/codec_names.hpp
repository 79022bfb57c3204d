#pragma once

#include "gridproof/kinds/puzzlescript/solve/codec.hpp"

namespace gridproof::puzzlescript {

using Position [[deprecated("it is now PositionBits")]] = PositionBits;

}  // namespace gridproof::puzzlescript

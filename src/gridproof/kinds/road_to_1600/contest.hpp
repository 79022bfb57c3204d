#pragma once

#include "gridproof/puzzle/kind.hpp"

namespace gridproof::road_to_1600 {

extern const Contest kContest;

}  // namespace gridproof::road_to_1600

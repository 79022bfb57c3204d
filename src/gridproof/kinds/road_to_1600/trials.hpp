#pragma once

#include "gridproof/puzzle/stress/trials.hpp"

namespace gridproof::road_to_1600 {

extern const Trials kTrials;

}  // namespace gridproof::road_to_1600

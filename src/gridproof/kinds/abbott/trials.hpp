#pragma once

#include "gridproof/puzzle/stress/trials.hpp"

namespace gridproof::abbott {

extern const Trials kTrials;

}  // namespace gridproof::abbott

#pragma once

#include "gridproof/puzzle/stress/trials.hpp"

namespace gridproof::mayan {

extern const Trials kTrials;

}  // namespace gridproof::mayan

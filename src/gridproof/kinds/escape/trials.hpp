#pragma once

#include "gridproof/puzzle/stress/trials.hpp"

namespace gridproof::escape {

extern const Trials kTrials;

}  // namespace gridproof::escape

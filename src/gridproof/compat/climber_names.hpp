#pragma once

#include "gridproof/tools/generate/hill_climber.hpp"

namespace gridproof {

using Climber [[deprecated("it is now HillClimber")]] = HillClimber;
using Inspector [[deprecated("it is now DraftEvaluator")]] = DraftEvaluator;

}  // namespace gridproof

#pragma once

#include "gridproof/search/analysis/dead_state_finder.hpp"

namespace gridproof {

using Census = GraphStatistics;
using Fate = Liveness;
using Fates = DeadStateFinder;
using Tallies = PathCounts;

}  // namespace gridproof

#pragma once

#include "gridproof/kinds/puzzlescript/sliced/pattern_pruner.hpp"
#include "gridproof/kinds/puzzlescript/solve/play_space.hpp"
#include "gridproof/model/level.hpp"
#include "gridproof/search/algorithms/anytime.hpp"

namespace gridproof::puzzlescript {

/// Works like `improve_outcome`. Once a level has turned out not to be tiny, its proof goes on with
/// a `SlicedSpace`.
void search_tuned(const PlaySpace& space, PatternPruner& patterns, Solver solver, AnytimePlan plan,
                  Budget& budget, Outcome<Input>& outcome);

}  // namespace gridproof::puzzlescript

#pragma once

#include <cstddef>
#include <span>
#include <string>

#include "gridproof/kinds/puzzlescript/fitting.hpp"
#include "gridproof/kinds/puzzlescript/run/session.hpp"
#include "gridproof/model/level.hpp"
#include "gridproof/model/move_graph.hpp"

/// Runs the searches that back a level's verdict, and collects the caveats that go with it.
namespace gridproof::puzzlescript {

/// Fits, searches, and replays the solution, all within the limits of `options`.
Solution find_verdict(Fitter& fitter, std::size_t index, const Variation& variation,
                      std::span<const Button> after, const SolveOptions& options);

/// Implements `Explorable::explore`.
std::string explore_level(Fitter& fitter, std::size_t index, const Variation& variation,
                          Budget& budget, const GraphVisitor& visit);

}  // namespace gridproof::puzzlescript

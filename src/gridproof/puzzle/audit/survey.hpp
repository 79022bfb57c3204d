#pragma once

#include <optional>

#include "gridproof/puzzle/audit/analysis.hpp"

namespace gridproof {

/// Fills in what a graph says, or as much of it as fits the budget, whose limit is `time`. The best
/// solution gets only a verdict and moves, and only if they are proved.
void survey(MoveGraph& graph, Budget& budget, std::optional<Seconds> time,
            const AnalysisOptions& options, Analysis& analysis);

}  // namespace gridproof

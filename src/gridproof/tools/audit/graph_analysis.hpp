#pragma once

#include <optional>

#include "gridproof/tools/audit/analysis.hpp"

namespace gridproof {

/// Fills in as much of `analysis` as the graph yields within the budget, whose time limit is
/// `time`. Solutions get no score, and the best one is left unknown unless it is proved.
void analyse_graph(MoveGraph& graph, Budget& budget, std::optional<Seconds> time,
                   const AnalysisOptions& options, Analysis& analysis);

}  // namespace gridproof

#pragma once

#include "gridproof/tools/audit/graph_analysis.hpp"

namespace gridproof {

[[deprecated("it is now analyse_graph")]] inline constexpr auto& survey = analyse_graph;

}  // namespace gridproof

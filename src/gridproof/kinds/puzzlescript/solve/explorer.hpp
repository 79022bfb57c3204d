#pragma once

#include <string>

#include "gridproof/kinds/puzzlescript/fit/program.hpp"
#include "gridproof/model/move_graph.hpp"

namespace gridproof::puzzlescript {

/// Implements `Explorable::explore`. `program` must be made from `reach`.
std::string explore(const Reach& reach, const Program& program, Budget& budget,
                    const GraphVisitor& visit);

}  // namespace gridproof::puzzlescript

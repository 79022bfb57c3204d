#pragma once

#include "gridproof/kinds/vexed/puzzle.hpp"
#include "gridproof/puzzle/removal.hpp"

namespace gridproof::vexed {

/// Blocks, and the walls beside open cells. Blocks then fall, and any that match vanish.
void for_each_removal(const Puzzle& puzzle, const RemovalVisitor<Puzzle>& visit);

}  // namespace gridproof::vexed

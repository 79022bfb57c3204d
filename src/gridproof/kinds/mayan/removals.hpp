#pragma once

#include "gridproof/kinds/mayan/board.hpp"
#include "gridproof/puzzle/removal.hpp"

namespace gridproof::mayan {

/// Blocks. Those above fall, and any runs that they then make vanish.
void for_each_removal(const Puzzle& puzzle, const RemovalVisitor<Puzzle>& visit);

}  // namespace gridproof::mayan

#pragma once

#include "gridproof/kinds/abbott/maze.hpp"
#include "gridproof/puzzle/removal.hpp"

namespace gridproof::abbott {

/// Signs, walls, and cells that are walled in all round.
void for_each_removal(const Maze& maze, const RemovalVisitor<Maze>& visit);

}  // namespace gridproof::abbott

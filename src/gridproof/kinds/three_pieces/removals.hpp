#pragma once

#include "gridproof/kinds/three_pieces/tour.hpp"
#include "gridproof/puzzle/removal.hpp"

namespace gridproof::three_pieces {

/// Pieces, if there are several, and walls.
void for_each_removal(const Tour& tour, const RemovalVisitor<Tour>& visit);

}  // namespace gridproof::three_pieces

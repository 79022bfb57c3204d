#pragma once

#include "gridproof/kinds/vexed/rules.hpp"
#include "gridproof/kit/painter.hpp"
#include "gridproof/kit/playthrough.hpp"
#include "gridproof/kit/removal.hpp"

/// What the files of this folder supply to `kind.cpp`, and to each other.
namespace gridproof::vexed {

Scene draw(const Rules& rules, const Path<Rules>& path, View view);

extern const Painter<Puzzle> kPainter;

/// Visits the removal of each block, and of each wall beside an open cell. The board then settles.
void for_each_removal(const Puzzle& puzzle, const RemovalVisitor<Puzzle>& visit);

}  // namespace gridproof::vexed

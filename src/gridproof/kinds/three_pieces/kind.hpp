#pragma once

#include "gridproof/kinds/three_pieces/rules.hpp"
#include "gridproof/kit/painter.hpp"
#include "gridproof/kit/playthrough.hpp"
#include "gridproof/kit/removal.hpp"
#include "gridproof/model/kind.hpp"
#include "gridproof/model/trials.hpp"

/// What the files of this folder supply to `kind.cpp`, and to each other.
namespace gridproof::three_pieces {

Scene draw(const Rules& rules, const Path<Rules>& path, View view);

extern const Painter<Tour> kPainter;

/// Visits the removal of each wall, and of each piece if there are several.
void for_each_removal(const Tour& tour, const RemovalVisitor<Tour>& visit);

extern const Contest kContest;
void judge(Scanner& input, ContestOutput& output, const Limits& limits);
extern const Trials kTrials;

}  // namespace gridproof::three_pieces

#pragma once

#include "gridproof/kinds/mayan/rules.hpp"
#include "gridproof/kit/painter.hpp"
#include "gridproof/kit/playthrough.hpp"
#include "gridproof/kit/removal.hpp"
#include "gridproof/model/kind.hpp"
#include "gridproof/model/trials.hpp"

/// What the files of this folder supply to `kind.cpp`, and to each other.
namespace gridproof::mayan {

Scene draw(const Rules& rules, const Path<Rules>& path, View view);

extern const Painter<Puzzle> kPainter;

/// Visits the removal of each block. Those above it fall, and any runs that they make vanish.
void for_each_removal(const Puzzle& puzzle, const RemovalVisitor<Puzzle>& visit);

extern const Contest kContest;
void judge(Scanner& input, ContestOutput& output, const Limits& limits);
extern const Trials kTrials;

}  // namespace gridproof::mayan

#pragma once

#include "gridproof/kinds/escape/rules.hpp"
#include "gridproof/kit/painter.hpp"
#include "gridproof/kit/playthrough.hpp"
#include "gridproof/kit/removal.hpp"
#include "gridproof/model/kind.hpp"
#include "gridproof/model/trials.hpp"

/// What the files of this folder supply to `kind.cpp`, and to each other.
namespace gridproof::escape {

Shapes turret_art(Heading heading, const std::string& label);

Scene draw(const Rules& rules, const Path<Rules>& path, View view);

extern const Painter<Field> kPainter;

/// Visits the removal of each turret and each wall.
void for_each_removal(const Field& field, const RemovalVisitor<Field>& visit);

extern const Contest kContest;
void judge(Scanner& input, ContestOutput& output, const Limits& limits);
extern const Trials kTrials;

}  // namespace gridproof::escape

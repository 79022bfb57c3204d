#pragma once

#include <array>

#include "gridproof/kinds/abbott/rules.hpp"
#include "gridproof/kit/painter.hpp"
#include "gridproof/kit/playthrough.hpp"
#include "gridproof/kit/removal.hpp"
#include "gridproof/model/kind.hpp"
#include "gridproof/model/trials.hpp"

/// What the files of this folder supply to `kind.cpp`, and to each other.
namespace gridproof::abbott {

inline constexpr std::array<std::string_view, 2> kRuleKeys{"turns", "u_turns"};
inline constexpr std::array<std::string_view, 3> kLevelKeys{"board", "signs", "goal"};

Turns read_turn_rule(const Setting& setting);
Maze read_table(const LevelSettings& settings);
void write_table(const Maze& maze, TextWriter& out);

/// A road sign as large as a cell, for a walker who heads north.
Shapes sign_plate(Turns turns);

Scene draw(const Rules& rules, const Path<Rules>& path, View view);

extern const Painter<Maze> kPainter;

/// Visits the removal of each sign, each wall, and each cell that is walled in on all sides.
void for_each_removal(const Maze& maze, const RemovalVisitor<Maze>& visit);

extern const Contest kContest;
void judge(Scanner& input, ContestOutput& output, const Limits& limits);
extern const Trials kTrials;

}  // namespace gridproof::abbott

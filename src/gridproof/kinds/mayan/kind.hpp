#pragma once

#include <array>

#include "gridproof/kinds/mayan/rules.hpp"
#include "gridproof/kit/painter.hpp"
#include "gridproof/kit/playthrough.hpp"
#include "gridproof/kit/removal.hpp"
#include "gridproof/model/kind.hpp"
#include "gridproof/model/trials.hpp"

/// What the files of this folder supply to `kind.cpp`, and to each other.
namespace gridproof::mayan {

inline constexpr std::array<std::string_view, 2> kRuleKeys{"moves", "run"};
inline constexpr std::array<std::string_view, 1> kLevelKeys{"board"};

Puzzle read_table(const LevelSettings& settings);
void write_table(const Puzzle& puzzle, TextWriter& out);

/// Finds the solution that is first in the contest's order. If a limit stops a search for the
/// fewest moves, the outcome may hold only bounds on their number.
Outcome<Move> solve(const Rules& rules, const Rules::State& from, Budget& budget,
                    Solver = Solver::tuned);

Scene draw(const Rules& rules, const Path<Rules>& path, View view);

extern const Painter<Puzzle> kPainter;

/// Visits the removal of each block. Those above it fall, and any runs that they make vanish.
void for_each_removal(const Puzzle& puzzle, const RemovalVisitor<Puzzle>& visit);

extern const Contest kContest;
void judge(Scanner& input, ContestOutput& output, const Limits& limits);
extern const Trials kTrials;

}  // namespace gridproof::mayan

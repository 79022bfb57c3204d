#pragma once

#include <array>

#include "gridproof/kinds/three_pieces/rules.hpp"
#include "gridproof/kit/painter.hpp"
#include "gridproof/kit/playthrough.hpp"
#include "gridproof/kit/removal.hpp"
#include "gridproof/model/kind.hpp"
#include "gridproof/model/trials.hpp"

/// What the files of this folder supply to `kind.cpp`, and to each other.
namespace gridproof::three_pieces {

inline constexpr std::array<std::string_view, 2> kRuleKeys{"pieces", "swap_cost"};
inline constexpr std::array<std::string_view, 1> kLevelKeys{"board"};

Tour read_table(const LevelSettings& settings);
void write_table(const Tour& tour, TextWriter& out);

/// The steps and swaps of a best tour under the contest's rules, where the rook ensures that a tour
/// exists. Throws `LimitReached`.
Cost contest_cost(const Tour& tour, Budget& budget);

/// A best tour under any rules, with its moves.
Outcome<Move> solve(const Rules& rules, const Rules::State& from, Budget& budget,
                    Solver = Solver::tuned);

Scene draw(const Rules& rules, const Path<Rules>& path, View view);

extern const Painter<Tour> kPainter;

/// Visits the removal of each wall, and of each piece if there are several.
void for_each_removal(const Tour& tour, const RemovalVisitor<Tour>& visit);

extern const Contest kContest;
void judge(Scanner& input, ContestOutput& output, const Limits& limits);
extern const Trials kTrials;

}  // namespace gridproof::three_pieces

#pragma once

#include <array>

#include "gridproof/kinds/sokoban/rules.hpp"
#include "gridproof/kit/painter.hpp"
#include "gridproof/kit/playthrough.hpp"
#include "gridproof/kit/removal.hpp"
#include "gridproof/model/setting.hpp"

/// What the files of this folder supply to `kind.cpp`, and to each other.
namespace gridproof::sokoban {

inline constexpr std::array<std::string_view, 4> kLevelKeys{"board", "author", "notes", "solution"};

Puzzle read_table(const LevelSettings& settings);
void write_table(const Puzzle& puzzle, TextWriter& out);

Outcome<Move> solve_for_moves(const Rules& rules, const Rules::State& from, Budget& budget,
                              Solver solver);
Outcome<Move> solve_for_pushes(const Rules& rules, const Rules::State& from, Budget& budget,
                               Solver solver);

Scene draw(const Rules& rules, const Path<Rules>& path, View view);

/// How a tile looks, without the floor under it.
Shapes art_of(Tile tile);

extern const Painter<Puzzle> kPainter;

/// Visits the removal of each inner wall beside the floor, and of each box with its nearest goal.
void for_each_removal(const Puzzle& puzzle, const RemovalVisitor<Puzzle>& visit);

}  // namespace gridproof::sokoban

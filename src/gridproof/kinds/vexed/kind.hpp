#pragma once

#include <array>

#include "gridproof/kinds/vexed/rules.hpp"
#include "gridproof/kit/painter.hpp"
#include "gridproof/kit/playthrough.hpp"
#include "gridproof/kit/removal.hpp"
#include "gridproof/model/setting.hpp"

/// What the files of this folder supply to `kind.cpp`, and to each other.
namespace gridproof::vexed {

inline constexpr std::array<std::string_view, 3> kLevelKeys{"board", "solution",
                                                            "shorter_solution"};

Puzzle read_table(const LevelSettings& settings);
void write_table(const Puzzle& puzzle, TextWriter& out);

Outcome<Move> solve(const Rules& rules, const Board& from, Budget& budget, Solver solver);

/// Visits the state graph, which is built on bit boards.
void explore(const Rules& rules, Budget& budget, const GraphVisitor& visit);

Scene draw(const Rules& rules, const Path<Rules>& path, View view);

extern const Painter<Puzzle> kPainter;

/// Visits the removal of each block, and of each wall beside an open cell. The board then settles.
void for_each_removal(const Puzzle& puzzle, const RemovalVisitor<Puzzle>& visit);

}  // namespace gridproof::vexed

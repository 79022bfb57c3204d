#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "gridproof/kinds/sokoban/puzzle.hpp"
#include "gridproof/kit/drawing.hpp"

/// The notation for boards and moves that all Sokoban's formats share.
namespace gridproof::sokoban {

inline constexpr std::size_t kMostMoves = 1'000'000;

/// Sets a puzzle's board, and its mistake if it has one. Lines may have run lengths, and `|`
/// between rows. Floor round the board is cut off. `place` is for a mistake that is in no row.
void read_board(std::span<const Excerpt> lines, Place place, Puzzle& puzzle);

/// The rows, each with a line break after it.
std::string text_of(const Board& board);

/// Expands run lengths, and drops white space. Throws `InputError` at `place`.
std::vector<std::string> read_moves(std::string_view text, Place place);

/// The same, but what cannot be expanded is left as a move that no level accepts.
std::vector<std::string> split_moves(std::string_view text);

/// LURD, in lines that each end in `line_end`.
std::string text_of(std::span<const std::string> moves, std::string_view line_end = "\n");

/// Puts the shortest stored solution first, and drops empty ones.
void sort_solutions(Puzzle& puzzle);

}  // namespace gridproof::sokoban

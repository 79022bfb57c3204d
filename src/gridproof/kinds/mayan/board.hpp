#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>

namespace gridproof::mayan {

inline constexpr int kMaxSide = 16;
inline constexpr int kMaxColours = 15;
inline constexpr int kMaxMoves = 100;
inline constexpr int kContestWidth = 5;
inline constexpr int kContestHeight = 7;
inline constexpr int kContestRun = 3;

/// Colours are numbered from 1, and 0 is an empty cell.
using Colour = std::uint8_t;

/// `board[x][y]`, with (0,0) at the bottom left as in the contest.
using Board = std::array<std::array<Colour, kMaxSide>, kMaxSide>;

/// For each column, bit y marks a cell.
using Marks = std::array<std::uint16_t, kMaxSide>;

struct Puzzle {
  int width = kContestWidth;
  int height = kContestHeight;
  /// This many blocks of one colour in a line vanish.
  int run = kContestRun;
  /// The board must become empty on exactly this move. Without it, the fewest moves are best.
  std::optional<int> exact_moves;
  /// No block is floating, and there is no run.
  Board board{};
  /// How each colour is written and drawn, from colour 1 on.
  std::string symbols = "123456789abcdef";
};

int column_height(const Board& board, int x);

/// The cells that are part of a run, on a board at rest.
Marks find_runs(const Board& board, int width, int run);

/// Lets the blocks of one column fall.
void settle_column(Board& board, int x);

/// Removes the marked blocks, without letting others fall. Returns whether there were any.
bool remove_marked(Board& board, const Marks& marks);

}  // namespace gridproof::mayan

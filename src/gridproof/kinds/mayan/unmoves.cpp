#include "gridproof/kinds/mayan/unmoves.hpp"

#include <algorithm>

namespace gridproof::mayan {
namespace {

/// Inserts a horizontal run that includes (x, y).
bool insert_row(Puzzle& puzzle, int x, int y, Colour colour, Random& random) {
  const int left = x - random.below(puzzle.run);
  for (int i = 0; i < puzzle.run; ++i) {
    if (!insert_block(puzzle, left + i, y, colour)) return false;
  }
  return true;
}

bool insert_stack(Puzzle& puzzle, int x, int y, Colour colour, int blocks) {
  for (int i = 0; i < blocks; ++i) {
    if (!insert_block(puzzle, x, y, colour)) return false;
  }
  return true;
}

/// Undoes the drag that brought a block to (x, y): a swap, or a fall from a neighbouring column.
bool drag_back(Puzzle& puzzle, int x, int y, Random& random) {
  const int from = x + (random.one_in(2) ? 1 : -1);
  Board& board = puzzle.board;
  if (from < 0 || from >= puzzle.width || board[x][y] == 0) return false;
  if (board[from][y] != 0 && (y + 1 < column_height(board, x) || random.one_in(2))) {
    std::swap(board[x][y], board[from][y]);
    return true;
  }
  const int top = column_height(board, from);
  if (y + 1 < column_height(board, x) || top < y) return false;
  return insert_block(puzzle, from, random.between(y, top), std::exchange(board[x][y], 0));
}

bool try_unmove(Puzzle& puzzle, Random& random, int runs, int colours, bool are_crossed) {
  int x = random.below(puzzle.width);
  int y = random.between(0, std::max(column_height(puzzle.board, x) - 1, 0));
  for (; runs > 0; --runs) {
    const auto colour = static_cast<Colour>(random.between(1, colours));
    x = random.below(puzzle.width);
    y = random.between(0, column_height(puzzle.board, x));
    const bool is_row = are_crossed || random.one_in(2);
    if (is_row && !insert_row(puzzle, x, y, colour, random)) return false;
    if (is_row && !are_crossed) continue;
    if (!insert_stack(puzzle, x, y, colour, puzzle.run - (is_row ? 1 : 0))) return false;
    if (!is_row) y += random.below(puzzle.run);
  }
  return drag_back(puzzle, x, y, random) && !has_run(puzzle);
}

}  // namespace

bool insert_block(Puzzle& puzzle, int x, int y, Colour colour) {
  if (x < 0 || x >= puzzle.width) return false;
  const int height = column_height(puzzle.board, x);
  if (height == puzzle.height || y > height) return false;
  auto& column = puzzle.board[x];
  for (int above = height; above > y; --above) column[above] = column[above - 1];
  column[y] = colour;
  return true;
}

bool has_run(const Puzzle& puzzle) {
  return find_runs(puzzle.board, puzzle.width, puzzle.run) != Marks{};
}

bool unmove(Puzzle& puzzle, Random& random, int runs, int colours, bool are_crossed) {
  constexpr int kTries = 100;
  const Board before = puzzle.board;
  for (int tries = 0; tries < kTries; ++tries) {
    if (try_unmove(puzzle, random, runs, colours, are_crossed) && puzzle.board != before)
      return true;
    puzzle.board = before;
  }
  return false;
}

int renumber_colours(Puzzle& puzzle) {
  std::array<Colour, kMaxColours + 1> numbers{};
  int count = 0;
  for (auto& column : puzzle.board) {
    for (Colour& colour : column) {
      if (colour != 0 && numbers[colour] == 0) numbers[colour] = static_cast<Colour>(++count);
      colour = numbers[colour];
    }
  }
  return count;
}

int count_blocks(const Puzzle& puzzle) {
  int blocks = 0;
  for (int x = 0; x < puzzle.width; ++x) blocks += column_height(puzzle.board, x);
  return blocks;
}

}  // namespace gridproof::mayan

#include "gridproof/kinds/mayan/designer.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "gridproof/kinds/mayan/unmoves.hpp"
#include "gridproof/kit/symmetry.hpp"

namespace gridproof::mayan {

Designer::Designer(const LevelRequest& request) {
  const Size size = request.size_or({kContestHeight, kContestWidth}, 2, kMaxSide);
  blank_.width = size.cols;
  blank_.height = size.rows;
  const int run = blank_.run = request.number("--run", kContestRun, {2, kMaxSide});
  require(run <= std::max(size.rows, size.cols), "a run does not fit the board");
  colours_ = request.range("--colours", {1, std::clamp(size.area() / run, 1, 6)}, {1, kMaxColours});
  blocks_ = request.range("--blocks", {run, size.area()}, {run, size.area()});
  require(run * colours_.min <= blocks_.max, fmt::format("each colour takes {} blocks", run));

  const int usual = std::clamp(size.area() / 8, 1, 4);
  brief_.par = request.length.value_or(Range{usual, request.is_hardest ? kMaxMoves : usual + 1});
  if (const auto goal = request.setting("--moves"); goal && goal->is_word("fewest")) {
    is_exact_ = false;
  } else if (goal) {
    const int moves = goal->as_integer(1, kMaxMoves);
    require(!request.length || request.length->miss(moves) == 0, "--moves is not within --length");
    brief_.par = {moves, moves};
    brief_.is_par_requested = true;
  }
  brief_.par.max = std::min(brief_.par.max, kMaxMoves);
  require(brief_.par.min <= kMaxMoves, fmt::format("a level has at most {} moves", kMaxMoves));
  require(!is_exact_ || !request.has_no_dead_ends,
          "with an exact number of moves a wasted one is a dead end; try --moves fewest");
  if (!request.has("--blocks") && !request.has("--colours") && !request.has_no_dead_ends)
    blocks_.min = std::max(run, std::min(run * brief_.par.min, size.area() / 2));
  brief_.patience = 150;
  brief_.work = 50'000;
}

Designer::Designer(const Puzzle& level, Range)
    : blank_(level), colours_{0, 1}, is_exact_(level.exact_moves.has_value()), used_colours_(0) {
  for (const Piece& block : pieces(level)) {
    *used_colours_ |= 1U << block.detail;
    colours_.max = std::max(colours_.max, static_cast<int>(block.detail));
  }
}

Puzzle Designer::first(Random& random) const {
  Puzzle puzzle = blank_;
  unmove(puzzle, random, 1, colours_.max);
  return puzzle;
}

bool Designer::edit(Puzzle& puzzle, Random& random) const {
  const int x = random.below(puzzle.width);
  const int y = random.between(0, column_height(puzzle.board, x));
  const auto colour = static_cast<Colour>(random.between(1, colours_.max));
  const Board before = puzzle.board;
  switch (random.below(8)) {
    case 0:
    case 1: return unmove(puzzle, random, random.between(1, 2), colours_.max);
    case 2: return unmove(puzzle, random, 0, colours_.max);
    case 3: insert_block(puzzle, x, y, colour); break;
    case 4:
      for (auto& column : puzzle.board) std::ranges::replace(column, colour, 0);
      break;
    case 5:
      if (y < puzzle.height) puzzle.board[x][y] = random.one_in(2) ? colour : 0;
      break;
    default:
      if (y < puzzle.height)
        std::swap(puzzle.board[x][y], puzzle.board[random.below(puzzle.width)][y]);
  }
  for (int column = 0; column < puzzle.width; ++column) settle_column(puzzle.board, column);
  return puzzle.board != before && !has_run(puzzle);
}

int Designer::shortfall(const Puzzle& puzzle) const {
  if (const std::optional<unsigned> used = used_colours_) {
    const auto is_new = [&](const Piece& block) { return (*used >> block.detail & 1) == 0; };
    return static_cast<int>(std::ranges::count_if(pieces(puzzle), is_new));
  }
  Puzzle numbered = puzzle;
  return blocks_.miss(count_blocks(puzzle)) + colours_.miss(renumber_colours(numbered));
}

Puzzle Designer::finished(Puzzle puzzle, int par) const {
  if (!used_colours_) renumber_colours(puzzle);
  if (is_exact_) puzzle.exact_moves = std::max(par, 1);
  return puzzle;
}

std::string Designer::canonical_form(const Puzzle& puzzle) {
  return least_image_of_blocks({puzzle.height, puzzle.width},
                               [&](Cell cell) { return puzzle.board[cell.col][cell.row]; });
}

Pieces Designer::pieces(const Puzzle& puzzle) {
  Pieces all;
  for (int x = 0; x < puzzle.width; ++x) {
    for (int y = 0; y < column_height(puzzle.board, x); ++y)
      all.push_back({{puzzle.height - 1 - y, x}, "block", puzzle.board[x][y]});
  }
  return all;
}

}  // namespace gridproof::mayan

#include "gridproof/kinds/mayan/contest_format.hpp"
#include "gridproof/kinds/mayan/kind.hpp"
#include "gridproof/kinds/mayan/unmoves.hpp"

namespace gridproof::mayan {
namespace {

constexpr int kContestMoves = 5;
constexpr int kContestColours = 10;

std::string input_for(Puzzle puzzle, int moves) {
  renumber_colours(puzzle);
  puzzle.exact_moves = std::clamp(moves, 1, kContestMoves);
  return written_by([&](TextWriter& out) { write_input(puzzle, out); });
}

Puzzle scattered(Random& random, int blocks, int colours) {
  Puzzle puzzle;
  for (int tries = 0; count_blocks(puzzle) < blocks && tries < 20 * blocks; ++tries) {
    Puzzle next = puzzle;
    const int x = random.below(puzzle.width);
    const auto colour = static_cast<Colour>(random.between(1, colours));
    if (insert_block(next, x, column_height(next.board, x), colour) && !has_run(next))
      puzzle = next;
  }
  return puzzle;
}

std::string random_blocks(Random& random, Scale scale) {
  const int blocks = random.between(1, scale.of(4, kContestWidth * kContestHeight));
  const Puzzle puzzle = scattered(random, blocks, 1 + blocks / 4);
  return input_for(puzzle, random.between(1, scale.of(2, kContestMoves)));
}

std::string full_board(Random& random, Scale scale) {
  const Puzzle puzzle =
      scattered(random, scale.of(3, kContestWidth * kContestHeight), scale.of(1, kContestColours));
  return input_for(puzzle, scale.of(1, kContestMoves));
}

/// Builds a board by playing backwards, so it can usually be cleared in `moves` moves.
Puzzle played_backwards(Random& random, int moves, int max_runs, bool are_crossed) {
  Puzzle puzzle;
  const int colours = std::min(moves * max_runs, kContestColours);
  // Runs can cross only among other blocks, so the last move of the game makes runs that do not.
  while (!unmove(puzzle, random, random.between(1, max_runs), colours)) {
  }
  for (int move = 1; move < moves; ++move)
    unmove(puzzle, random, random.between(are_crossed ? 1 : 0, max_runs), colours, are_crossed);
  return puzzle;
}

template <int kMaxRuns, bool kAreCrossed>
std::string solvable(Random& random, Scale scale) {
  const int moves = random.between(kAreCrossed ? 2 : 1, scale.of(2, kContestMoves));
  return input_for(played_backwards(random, moves, kMaxRuns, kAreCrossed), moves);
}

std::string moves_to_spare(Random& random, Scale scale) {
  const int moves = random.between(1, scale.of(1, kContestMoves - 1));
  const Puzzle puzzle = played_backwards(random, moves, scale.of(1, 2), false);
  return input_for(puzzle, moves + random.between(1, 2));
}

/// Offers the input with fewer moves, with fewer blocks, or with an empty column closed up.
void simplify(std::string_view input, const Taker& take) {
  Scanner in(input);
  const Puzzle puzzle = read_input(in);
  const int moves = puzzle.exact_moves.value_or(1);
  bool is_taken = false;
  const auto offer = [&](const Board& board, int with_moves) {
    Puzzle other = puzzle;
    other.board = board;
    for (int x = 0; x < other.width; ++x) settle_column(other.board, x);
    is_taken = is_taken || (with_moves > 0 && count_blocks(other) > 0 && !has_run(other) &&
                            take(input_for(other, with_moves)));
  };
  for (Colour colour = 1; colour <= kContestColours; ++colour) {
    Board reduced = puzzle.board;
    for (auto& column : reduced) std::ranges::replace(column, colour, 0);
    for (int fewer = 1; fewer <= moves && reduced != puzzle.board; ++fewer) offer(reduced, fewer);
  }
  for (int fewer = 1; fewer < moves; ++fewer) offer(puzzle.board, fewer);
  const Rules rules(puzzle);
  rules.for_each_move(rules.start(),
                      [&](Move, const Rules::State& next) { offer(next.board, moves - 1); });
  for (int x = 0; x < puzzle.width; ++x) {
    for (int y = 0; y < column_height(puzzle.board, x); ++y) {
      Board reduced = puzzle.board;
      reduced[x][y] = 0;
      offer(reduced, moves);
    }
  }
  for (int x = 0; x + 1 < puzzle.width; ++x) {
    Board closer = puzzle.board;
    std::rotate(closer.begin() + x, closer.begin() + x + 1, closer.end());
    if (puzzle.board[x][0] == 0 && closer != puzzle.board) offer(closer, moves);
  }
}

constexpr std::array kFamilies{Family{"random blocks", random_blocks},
                               Family{"idle swaps", moves_to_spare},
                               Family{"the smallest sequence", solvable<1, false>},
                               Family{"cascades", solvable<3, false>},
                               Family{"crossing runs", solvable<1, true>},
                               Family{"full boards", full_board}};

}  // namespace

constinit const Trials kTrials{Seconds(3), kFamilies, simplify};

}  // namespace gridproof::mayan

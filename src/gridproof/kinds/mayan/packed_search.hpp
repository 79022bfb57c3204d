#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "gridproof/kinds/mayan/column_bound.hpp"
#include "gridproof/kinds/mayan/packed_board.hpp"
#include "gridproof/kinds/mayan/rules.hpp"
#include "gridproof/search/outcome.hpp"
#include "gridproof/search/storage/key_set.hpp"

namespace gridproof::mayan {

/// Depth-first search for exactly n moves, in the contest's order, so that the first win is the
/// smallest. A move is skipped only where the position that it leads to is known to fail:
///
/// - A left drag onto a block is the right drag of that block, which came earlier.
/// - Every swap of two blocks of one colour leads to the same position as the first such swap.
/// - Two *quiet* swaps (nothing vanishes) of four different cells can be made in either order.
///   Once one has failed, it is *asleep* below the other.
/// - A move takes at most two blocks one column along, and no two of one colour: see `ColumnBound`.
/// - The last move must complete a run.
/// - The table holds each (board, moves left) that has been tried.
template <int Planes>
class PackedSearch {
 public:
  using Board = PackedBoard<Planes>;

  PackedSearch(int width, int colours, Budget& budget, Effort& effort)
      : colours_(colours),
        not_rightmost_(bit(kColumnBits * (width - 1)) - 1),
        budget_(budget),
        effort_(effort),
        bound_(width, budget),
        tried_(sizeof(Board), budget) {}

  /// The moves, or none if there is no solution. `length` is at least 1.
  std::vector<Move> solve(const Board& board, int length) {
    reversed_.clear();
    wins_afresh(board, length);
    return {reversed_.rbegin(), reversed_.rend()};
  }

 private:
  /// What each colour still needs, by `ColumnBound`.
  struct Needs {
    std::array<ColumnCounts, 1 << Planes> counts{};
    std::array<std::uint8_t, 1 << Planes> steps{};
    int total = 0;
  };

  struct Node {
    Board board;
    const Needs& needs;
    int moves_left;
    Cells asleep;
  };

  /// For a board that a cascade has changed beyond what `shift` can follow.
  bool wins_afresh(const Board& board, int moves_left) {
    Needs needs;
    for (int colour = 1; colour <= colours_; ++colour) {
      needs.counts[colour] = column_counts(board.cells_of(colour));
      const int steps = bound_.steps_needed(needs.counts[colour]);
      if (steps > moves_left) return false;
      needs.steps[colour] = static_cast<std::uint8_t>(steps);
      needs.total += steps;
    }
    return needs.total <= 2 * moves_left && wins({board, needs, moves_left, 0});
  }

  void shift(Needs& needs, int colour, int from, int to) {
    needs.counts[colour] += one_in_column(to) - one_in_column(from);
    const int steps = bound_.steps_needed(needs.counts[colour]);
    needs.total += steps - needs.steps[colour];
    needs.steps[colour] = static_cast<std::uint8_t>(steps);
  }

  static bool can_meet(const Needs& needs, int moves_left) {
    bool too_far = false;
    for (const int steps : needs.steps) too_far |= steps > moves_left;
    return !too_far && needs.total <= 2 * moves_left;
  }

  bool is_first_try(const Node& node) {
    Board key = node.board;
    key.planes[0] |= static_cast<Cells>(node.moves_left) << (kColumnBits * kPackedSide);
    const bool is_new =
        tried_.insert({reinterpret_cast<const std::uint8_t*>(&key), sizeof key}).is_new;
    effort_.states = tried_.size();
    return is_new;
  }

  bool wins(const Node& node) {
    const bool is_last = node.moves_left == 1;
    if (!is_last && !is_first_try(node)) return false;
    budget_.spend();
    ++effort_.expanded;

    const Board& board = node.board;
    const Cells blocks = board.occupied();
    const Cells idle = board.same_as(kColumnBits);
    const Cells swaps = blocks & (blocks >> kColumnBits) & ~idle;
    const Cells quiet = swaps & ~board.matching_swaps();
    const Cells right_drops = blocks & ~(blocks >> kColumnBits) & not_rightmost_;
    const Cells left_drops = blocks & ~(blocks << kColumnBits) & ~Cells{0xff};
    const Cells rights =
        ((is_last ? swaps & ~quiet : swaps | (idle & -idle)) & ~node.asleep) | right_drops;

    for (Cells cells = rights | left_drops; cells != 0;) {
      const int cell = pop_lowest(cells);
      const Cells here = bit(cell);
      if ((rights & idle & here) != 0 && wins_by_idling(node)) return record(cell, 1);
      if ((rights & swaps & here) != 0 && wins_by_swap(node, cell, quiet)) return record(cell, 1);
      if ((right_drops & here) != 0 && wins_by_drop(node, cell, 1)) return record(cell, 1);
      if ((left_drops & here) != 0 && wins_by_drop(node, cell, -1)) return record(cell, -1);
    }
    return false;
  }

  bool wins_by_idling(const Node& node) {
    const int moves_left = node.moves_left - 1;
    return can_meet(node.needs, moves_left) && wins({node.board, node.needs, moves_left, 0});
  }

  bool wins_by_swap(const Node& node, int cell, Cells quiet) {
    const int x = cell / kColumnBits;
    Needs needs = node.needs;
    shift(needs, node.board.colour_at(cell), x, x + 1);
    shift(needs, node.board.colour_at(cell + kColumnBits), x + 1, x);
    if (!can_meet(needs, node.moves_left - 1)) return false;

    Board board = node.board;
    board.swap_with_right(cell);
    const Cells here = bit(cell);
    if ((quiet & here) == 0) return wins_once_settled(board, needs, node.moves_left - 1);
    const Cells failed = node.asleep | (here - 1);
    const Cells overlapping = (here >> kColumnBits) | (here << kColumnBits);
    return wins({board, needs, node.moves_left - 1, quiet & failed & ~overlapping});
  }

  bool wins_by_drop(const Node& node, int cell, int side) {
    const int x = cell / kColumnBits;
    Needs needs = node.needs;
    shift(needs, node.board.colour_at(cell), x, x + side);
    if (!can_meet(needs, node.moves_left - 1)) return false;

    Board board = node.board;
    board.drop_into(cell, x + side);
    return wins_once_settled(board, needs, node.moves_left - 1);
  }

  bool wins_once_settled(Board board, const Needs& needs, int moves_left) {
    const bool changed = board.cascade();
    if (moves_left == 0) return board.occupied() == 0;
    return changed ? wins_afresh(board, moves_left) : wins({board, needs, moves_left, 0});
  }

  bool record(int cell, int side) {
    reversed_.push_back({cell / kColumnBits, cell % kColumnBits, side});
    return true;
  }

  int colours_;
  Cells not_rightmost_;
  Budget& budget_;
  Effort& effort_;
  ColumnBound bound_;
  KeySet tried_;
  std::vector<Move> reversed_;
};

}  // namespace gridproof::mayan

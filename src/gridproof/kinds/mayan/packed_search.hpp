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

/// Depth-first search for a win in exactly n moves. It tries moves in the contest's order, so the
/// first win is the lexicographically smallest. It skips a move only if that is known to fail:
///
/// - A left drag onto a block equals the right drag of that block, which was tried earlier.
/// - All swaps of two blocks of one colour (*idle* swaps) lead to the same position as the first.
/// - Two swaps of four different cells commute if both are *quiet*, that is, make nothing vanish.
///   So once one has failed, it is not tried again after the other (a sleep set).
/// - A move shifts at most two blocks by one column, and they differ in colour. So no colour's
///   `ColumnBound` may exceed the moves left, and their sum may not exceed twice the moves left.
///   A colour whose bound equals the moves left must take part in the next move.
/// - The last move must complete a run.
/// - A transposition table holds each (board, moves left) that has been tried.
template <int Planes>
class PackedSearch {
 public:
  using Board = PackedBoard<Planes>;

  PackedSearch(int width, int colours, Budget& budget, Effort& effort)
      : colours_(colours),
        not_rightmost_(bit(kColumnBits * (width - 1)) - 1),
        budget_(budget),
        effort_(effort),
        column_bound_(width, budget),
        tried_(sizeof(Board), budget) {}

  /// Returns the moves, or none if there is no solution. `length` is at least 1.
  std::vector<Move> solve(const Board& board, int length) {
    reversed_.clear();
    wins_with_new_bounds(board, length);
    return {reversed_.rbegin(), reversed_.rend()};
  }

 private:
  /// Each colour's column counts and `ColumnBound`, and the sum of those bounds.
  struct Bounds {
    std::array<ColumnCounts, 1 << Planes> counts{};
    std::array<std::uint8_t, 1 << Planes> steps{};
    int total = 0;
  };

  struct Node {
    Board board;
    const Bounds& bounds;
    int moves_left;
    Cells sleep_set;
  };

  /// Computes the bounds from scratch, because `shift` cannot follow a cascade.
  bool wins_with_new_bounds(const Board& board, int moves_left) {
    Bounds bounds;
    for (int colour = 1; colour <= colours_; ++colour) {
      bounds.counts[colour] = column_counts(board.cells_of(colour));
      const int steps = column_bound_.steps_needed(bounds.counts[colour]);
      if (steps > moves_left) return false;
      bounds.steps[colour] = static_cast<std::uint8_t>(steps);
      bounds.total += steps;
    }
    return bounds.total <= 2 * moves_left && wins({board, bounds, moves_left, 0});
  }

  void shift(Bounds& bounds, int colour, int from, int to) {
    bounds.counts[colour] += one_in_column(to) - one_in_column(from);
    const int steps = column_bound_.steps_needed(bounds.counts[colour]);
    bounds.total += steps - bounds.steps[colour];
    bounds.steps[colour] = static_cast<std::uint8_t>(steps);
  }

  static bool is_feasible(const Bounds& bounds, int moves_left) {
    bool too_far = false;
    for (const int steps : bounds.steps) too_far |= steps > moves_left;
    return !too_far && bounds.total <= 2 * moves_left;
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
    Cells droppable = blocks;
    Cells swappable = (is_last ? swaps & ~quiet : swaps | (idle & -idle)) & ~node.sleep_set;
    for (int colour = 1; colour <= colours_; ++colour) {
      if (node.bounds.steps[colour] < node.moves_left) continue;
      const Cells own = board.cells_of(colour);
      droppable &= own;
      swappable &= own ^ (own >> kColumnBits);
    }
    const Cells right_drops = droppable & ~(blocks >> kColumnBits) & not_rightmost_;
    const Cells left_drops = droppable & ~(blocks << kColumnBits) & ~Cells{0xff};
    const Cells rights = swappable | right_drops;

    for (Cells cells = rights | left_drops; cells != 0;) {
      const int cell = pop_lowest(cells);
      const Cells here = bit(cell);
      if ((rights & idle & here) != 0 && wins_by_idle_swap(node)) return record(cell, 1);
      if ((rights & swaps & here) != 0 && wins_by_swap(node, cell, quiet)) return record(cell, 1);
      if ((right_drops & here) != 0 && wins_by_drop(node, cell, 1)) return record(cell, 1);
      if ((left_drops & here) != 0 && wins_by_drop(node, cell, -1)) return record(cell, -1);
    }
    return false;
  }

  bool wins_by_idle_swap(const Node& node) {
    const int moves_left = node.moves_left - 1;
    return is_feasible(node.bounds, moves_left) && wins({node.board, node.bounds, moves_left, 0});
  }

  bool wins_by_swap(const Node& node, int cell, Cells quiet) {
    const int x = cell / kColumnBits;
    Bounds bounds = node.bounds;
    shift(bounds, node.board.colour_at(cell), x, x + 1);
    shift(bounds, node.board.colour_at(cell + kColumnBits), x + 1, x);
    if (!is_feasible(bounds, node.moves_left - 1)) return false;

    Board board = node.board;
    board.swap_with_right(cell);
    const Cells here = bit(cell);
    if ((quiet & here) == 0) return wins_once_settled(board, bounds, node.moves_left - 1);
    const Cells failed = node.sleep_set | (here - 1);
    const Cells overlapping = (here >> kColumnBits) | (here << kColumnBits);
    return wins({board, bounds, node.moves_left - 1, quiet & failed & ~overlapping});
  }

  bool wins_by_drop(const Node& node, int cell, int side) {
    const int x = cell / kColumnBits;
    Bounds bounds = node.bounds;
    shift(bounds, node.board.colour_at(cell), x, x + side);
    if (!is_feasible(bounds, node.moves_left - 1)) return false;

    Board board = node.board;
    board.drop_into(cell, x + side);
    return wins_once_settled(board, bounds, node.moves_left - 1);
  }

  bool wins_once_settled(Board board, const Bounds& bounds, int moves_left) {
    const bool changed = board.cascade();
    if (moves_left == 0) return board.occupied() == 0;
    return changed ? wins_with_new_bounds(board, moves_left) : wins({board, bounds, moves_left, 0});
  }

  bool record(int cell, int side) {
    reversed_.push_back({cell / kColumnBits, cell % kColumnBits, side});
    return true;
  }

  int colours_;
  Cells not_rightmost_;
  Budget& budget_;
  Effort& effort_;
  ColumnBound column_bound_;
  KeySet tried_;
  std::vector<Move> reversed_;
};

}  // namespace gridproof::mayan

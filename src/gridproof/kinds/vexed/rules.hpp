#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "gridproof/kinds/vexed/puzzle.hpp"
#include "gridproof/model/controls.hpp"
#include "gridproof/model/observation.hpp"

namespace gridproof::vexed {

/// Shifts a block one cell west or east.
struct Move {
  Cell from;
  Heading side = Heading::east;

  friend bool operator==(const Move&, const Move&) = default;
};

/// These rules offer no lower bound, so the generic solver is plain breadth-first search.
class Rules {
 public:
  using State = Board;
  using Move = vexed::Move;
  static constexpr std::string_view kMoveSyntax =
      "a column's letter and a row's, with a capital first for left (Cd) or second for right (cD)";

  explicit Rules(const Puzzle& puzzle);

  const Puzzle& puzzle() const { return puzzle_; }

  Board start() const { return puzzle_.board; }
  static bool is_goal(const Board& board) { return board.count_blocks() == 0; }

  template <class Visit>
  static void for_each_move(const Board& board, Visit visit) {
    for_each_cell(board.size(), [&](Cell from) {
      if (!is_block(board[from])) return;
      for (const Heading side : {Heading::west, Heading::east}) {
        if (board.at(from + step(side)) != kEmpty) continue;
        Board next = board;
        play(next, {from, side}, [](const Marks&) {});
        visit(Move{from, side}, next);
      }
    });
  }

  /// Makes a legal move. `watch` is given each set of blocks that vanishes.
  template <class Watch>
  static void play(Board& board, Move move, Watch watch) {
    std::swap(board[move.from], board[move.from + step(move.side)]);
    board.settle(watch);
  }

  std::size_t key_size() const { return (open_cells_.size() + 1) / 2; }
  void pack(const Board& board, std::span<std::uint8_t> key) const;
  Board unpack(std::span<const std::uint8_t> key) const;

  static std::string name_of(Move move);
  static std::optional<Move> parse_move(std::string_view name);
  static std::string why_illegal(const Board& board, Move move);
  static std::string describe(const Board& board);
  Observation observe(const Board& board) const;

  static Controls controls();
  static std::optional<Move> move_for(const Board& board, const Gesture& gesture);

 private:
  const Puzzle& puzzle_;
  std::vector<Cell> open_cells_;
};

/// Splits a stored solution into move names of two characters each, ignoring white space.
std::vector<std::string> split_moves(std::string_view text);

}  // namespace gridproof::vexed

#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>

#include "gridproof/kinds/mayan/board.hpp"
#include "gridproof/model/controls.hpp"
#include "gridproof/model/move_graph.hpp"
#include "gridproof/model/observation.hpp"

namespace gridproof::mayan {

/// Drags the block at (x, y) one cell sideways.
struct Move {
  int x = 0;
  int y = 0;
  int side = 1;  ///< 1 for right, -1 for left

  friend bool operator==(const Move&, const Move&) = default;
};

class Rules {
 public:
  struct State {
    Board board{};
    int moves_left = 0;  ///< always 0 where the fewest moves are asked for
  };
  using Move = mayan::Move;
  static constexpr std::string_view kMoveSyntax = "x,y and then R or L, such as 2,1R";

  explicit Rules(const Puzzle& puzzle);

  const Puzzle& puzzle() const { return puzzle_; }

  State start() const { return {puzzle_.board, puzzle_.exact_moves.value_or(0)}; }
  bool is_goal(const State& state) const { return state.moves_left == 0 && is_empty(state.board); }

  /// Moves come in the contest's order: by x, then y, then right before left. Swapping two blocks
  /// of one colour is a move too, and is sometimes the only way to use up a spare move.
  template <class Visit>
  void for_each_move(const State& state, Visit visit) const {
    if (moves_left(state) == 0) return;
    for (int x = 0; x < puzzle_.width; ++x) {
      for (int y = 0; y < column_height(state.board, x); ++y) {
        for (const int side : {1, -1}) {
          if (x + side < 0 || x + side >= puzzle_.width) continue;
          State next{state.board, puzzle_.exact_moves ? state.moves_left - 1 : 0};
          play(next.board, {x, y, side}, [](const Marks&) {});
          visit(Move{x, y, side}, next);
        }
      }
    }
  }

  /// Makes a legal move. Whenever the blocks come to rest, `watch` is given those that vanish next.
  template <class Watch>
  void play(Board& board, Move move, Watch watch) const {
    std::swap(board[move.x][move.y], board[move.x + move.side][move.y]);
    settle_column(board, move.x);
    settle_column(board, move.x + move.side);
    while (true) {
      const Marks runs = find_runs(board, puzzle_.width, puzzle_.run);
      watch(runs);
      if (!remove_marked(board, runs)) return;
      for (int x = 0; x < puzzle_.width; ++x) {
        if (runs[x] != 0) settle_column(board, x);
      }
    }
  }

  std::optional<int> moves_left(const State& state) const {
    return puzzle_.exact_moves ? std::optional(state.moves_left) : std::nullopt;
  }
  int lower_bound(const State& state) const;
  int estimate(const State& state, int bound) const {
    return count_blocks(state.board) + 2 * bound;
  }

  std::size_t key_size() const { return 1 + (puzzle_.width * stack_height_ + 1) / 2; }
  void pack(const State& state, std::span<std::uint8_t> key) const;
  State unpack(std::span<const std::uint8_t> key) const;

  static std::string name_of(Move move);
  static std::optional<Move> parse_move(std::string_view name);
  std::string why_illegal(const State& state, Move move) const;
  std::string describe(const State& state) const;
  Observation observe(const State& state) const;

  /// An action is two cells and their colours, whichever is dragged. Equal colours make no action.
  static std::string action_of(const State& state, Move move, const State&) {
    const int x = std::min(move.x, move.x + move.side);
    const Colour left = state.board[x][move.y];
    const Colour right = state.board[x + 1][move.y];
    return left == right ? "" : action_from(x, move.y, left, right);
  }
  int remoteness(const State& state) const { return count_blocks(state.board); }
  Spot spot_of(const State&, Move move) const {
    return {{puzzle_.height - 1 - move.y, move.x}, move.side > 0 ? Heading::east : Heading::west};
  }

  static Controls controls();
  std::optional<Move> move_for(const State& state, const Gesture& gesture) const;

  /// No block ever rises, so no column grows past the tallest at the start.
  int stack_height() const { return stack_height_; }

 private:
  bool is_empty(const Board& board) const;
  int count_blocks(const Board& board) const;

  const Puzzle& puzzle_;
  int stack_height_ = 0;
};

}  // namespace gridproof::mayan

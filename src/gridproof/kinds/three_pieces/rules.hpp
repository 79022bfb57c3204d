#pragma once

#include <bitset>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "gridproof/kinds/three_pieces/tour.hpp"
#include "gridproof/model/controls.hpp"
#include "gridproof/model/level.hpp"
#include "gridproof/model/move_graph.hpp"
#include "gridproof/model/observation.hpp"
#include "gridproof/search/space.hpp"

namespace gridproof::three_pieces {

inline constexpr int kNoPiece = -1;

struct Move {
  enum class Type : std::uint8_t { choose, swap, go };

  Type type = Type::go;
  int piece = kNoPiece;
  Cell to;

  static Move choose(int piece) { return {Type::choose, piece, {}}; }
  static Move swap_to(int piece) { return {Type::swap, piece, {}}; }
  static Move go(Cell to) { return {Type::go, kNoPiece, to}; }

  friend bool operator==(const Move&, const Move&) = default;
};

/// A tour of checkpoints with interchangeable pieces. Costs are (total, swaps).
class Rules {
 public:
  struct State {
    Cell cell;
    int piece = kNoPiece;
    int visited = 1;  ///< the checkpoints visited, which is also the index of the next one
  };
  using Move = three_pieces::Move;
  static constexpr std::string_view kMoveSyntax =
      "the first piece (rook), a square as row,column (2,3) or a swap (=rook)";
  static constexpr Cost kMoveCost{1, 0};

  explicit Rules(const Tour& tour) : tour_(tour) {}

  const Tour& tour() const { return tour_; }
  int piece_count() const { return static_cast<int>(tour_.pieces.size()); }
  int checkpoint_count() const { return static_cast<int>(tour_.checkpoints.size()); }

  State start() const { return {tour_.checkpoints.front(), kNoPiece, 1}; }
  bool is_goal(const State& state) const { return state.visited == checkpoint_count(); }

  template <class Visit>
  void for_each_move(const State& state, Visit visit) const {
    const bool has_piece = state.piece != kNoPiece;
    if (has_piece) {
      // A compound piece may have two ways to one square, but that is one move.
      std::bitset<std::size_t{kMaxSide} * kMaxSide> offered;
      const auto is_open = [&](Cell cell) { return tour_.is_open(cell); };
      for_each_target(tour_.pieces[state.piece], state.cell, is_open, [&](Cell to) {
        if (offered[tour_.size().index(to)]) return;
        offered[tour_.size().index(to)] = true;
        const bool counts = to == tour_.checkpoints[state.visited];
        visit(Move::go(to), State{to, state.piece, state.visited + (counts ? 1 : 0)});
      });
    }
    for (int piece = 0; piece < piece_count(); ++piece) {
      if (piece == state.piece) continue;
      visit(has_piece ? Move::swap_to(piece) : Move::choose(piece),
            State{state.cell, piece, state.visited});
    }
  }

  Cost swap_cost() const { return {tour_.swap_cost, 1}; }
  Cost cost(const Move& move) const;
  int lower_bound(const State& state) const { return checkpoint_count() - state.visited; }

  /// The choice of the first piece is free, and does not count towards the length.
  Score score(const std::vector<Move>& moves) const;

  std::uint32_t state_count() const;
  std::uint32_t index_of(const State& state) const;
  State state_at(std::uint32_t index) const;

  std::string name_of(const Move& move) const;
  std::optional<Move> parse_move(std::string_view name) const;
  std::string why_illegal(const State& state, const Move& move) const;
  std::string describe(const State& state) const;
  Observation observe(const State& state) const;

  /// A significant action is a landing on the next checkpoint, together with the piece that lands.
  static std::string action_of(const State& state, const Move&, const State& next) {
    return next.visited == state.visited ? "" : action_from(next.visited, next.piece);
  }
  static Spot spot_of(const State& state, const Move& move) {
    return {move.type == Move::Type::go ? move.to : state.cell, std::nullopt};
  }

  Controls controls() const;
  std::optional<Move> move_for(const State& state, const Gesture& gesture) const;

 private:
  const Tour& tour_;
};

}  // namespace gridproof::three_pieces

#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "gridproof/base/bits.hpp"
#include "gridproof/kinds/sokoban/puzzle.hpp"
#include "gridproof/model/controls.hpp"
#include "gridproof/model/move_graph.hpp"
#include "gridproof/model/observation.hpp"
#include "gridproof/model/solution.hpp"

namespace gridproof::sokoban {

struct Move {
  Heading heading = Heading::north;
  bool pushes = false;

  /// People often write a move in the wrong case, so its direction decides.
  friend bool operator==(Move a, Move b) { return a.heading == b.heading; }
};

/// The plain rules, a step at a time and with no pruning. A puzzle with a mistake has no moves.
class Rules {
 public:
  /// A bit for each cell in play.
  using Cells = std::vector<Word>;

  struct State {
    std::shared_ptr<const Cells> boxes;  ///< shared by the steps of a walk
    Cell player;
  };
  using Move = sokoban::Move;
  static constexpr std::string_view kMoveSyntax = "l, u, r or d, in either case";

  explicit Rules(const Puzzle& puzzle);

  const Puzzle& puzzle() const { return puzzle_; }
  bool is_in_play(Cell cell) const { return numbers_.size().contains(cell) && numbers_[cell] >= 0; }
  bool has_box(const State& state, Cell cell) const {
    return is_in_play(cell) && test_bit(state.boxes->data(), numbers_[cell]);
  }
  Board board_at(const State& state) const;

  State start() const { return start_; }
  bool is_goal(const State& state) const { return *state.boxes == goals_ && !puzzle_.mistake; }

  template <class Visit>
  void for_each_move(const State& state, Visit visit) const {
    for (const Heading heading : kHeadings) {
      const Cell to = state.player + step(heading);
      if (puzzle_.mistake || !is_in_play(to)) continue;
      if (!has_box(state, to)) {
        visit(Move{heading, false}, State{state.boxes, to});
      } else if (const Cell beyond = to + step(heading);
                 is_in_play(beyond) && !has_box(state, beyond)) {
        auto boxes = std::make_shared<Cells>(*state.boxes);
        clear_bit(boxes->data(), numbers_[to]);
        set_bit(boxes->data(), numbers_[beyond]);
        visit(Move{heading, true}, State{std::move(boxes), to});
      }
    }
  }

  std::size_t key_size() const { return (cells_.size() + 7) / 8 + sizeof(std::uint16_t); }
  void pack(const State& state, std::span<std::uint8_t> key) const;
  State unpack(std::span<const std::uint8_t> key) const;

  static Score score(const std::vector<Move>& moves);
  static std::string name_of(Move move);
  static std::optional<Move> parse_move(std::string_view name);
  std::string why_illegal(const State& state, Move move) const;
  std::string describe(const State& state) const;
  Observation observe(const State& state) const;

  static Controls controls() { return {false, "arrows walk and push", {"u", "r", "d", "l"}}; }
  std::optional<Move> move_for(const State& state, const Gesture& gesture) const;

  static std::string action_of(const State& state, Move move, const State& next);
  /// The boxes that are off the goals, and then their distances from the nearest open goals.
  std::int64_t remoteness(const State& state) const;
  static Spot spot_of(const State& state, Move move) { return {state.player, move.heading}; }

 private:
  const Puzzle& puzzle_;
  std::vector<Cell> cells_;  // in play
  Grid<int> numbers_;        // the index in `cells_`, or -1
  Cells goals_;
  State start_;
};

}  // namespace gridproof::sokoban

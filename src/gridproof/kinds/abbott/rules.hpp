#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "gridproof/kinds/abbott/maze.hpp"
#include "gridproof/model/controls.hpp"
#include "gridproof/model/move_graph.hpp"
#include "gridproof/model/observation.hpp"

namespace gridproof::abbott {

/// An arrow maze: where you may go next depends on the way you came.
class Rules {
 public:
  struct State {
    Cell cell;
    Heading heading = Heading::north;
    /// The first step is always taken, whatever the signs say and wherever the goal is.
    bool has_stepped = false;
  };
  using Move = Heading;
  static constexpr std::string_view kMoveSyntax = "N, E, S or W";
  static constexpr bool kLeavesFootprints = true;

  explicit Rules(const Maze& maze) : maze_(maze) {}

  const Maze& maze() const { return maze_; }

  State start() const { return {maze_.entrance, maze_.first_step, false}; }
  bool is_goal(const State& state) const { return state.has_stepped && state.cell == maze_.goal; }

  template <class Visit>
  void for_each_move(const State& state, Visit visit) const {
    const Junction junction = maze_.junctions[state.cell];
    const Turns turns = state.has_stepped ? maze_.turns_at(junction, state.heading) : kForward;
    const Headings exits = turned(state.heading, turns) & ~junction.walls();
    for (const Heading heading : kHeadings) {
      const Cell next = state.cell + step(heading);
      if ((exits & only(heading)) != 0 && maze_.size().contains(next)) {
        visit(heading, State{next, heading, true});
      }
    }
  }

  int lower_bound(const State& state) const { return walking_distance(state.cell, maze_.goal); }

  std::uint32_t state_count() const { return 4 * maze_.size().area() + 1; }
  std::uint32_t index_of(const State& state) const {
    if (!state.has_stepped) return state_count() - 1;
    return 4 * maze_.size().index(state.cell) + ordinal(state.heading);
  }
  State state_at(std::uint32_t index) const {
    if (index == state_count() - 1) return start();
    return {maze_.size().cell(static_cast<int>(index / 4)), kHeadings[index % 4], true};
  }

  static std::string name_of(Move move) { return std::string(letter(move)); }
  static std::optional<Move> parse_move(std::string_view name) { return parse_heading(name); }
  std::string why_illegal(const State& state, Move move) const;
  static std::string describe(const State& state);
  Observation observe(const State& state) const;

  /// The route is the whole puzzle, so every step counts as a significant action.
  static std::string action_of(const State& state, Move move, const State&) {
    return action_from(state.cell.row, state.cell.col, ordinal(move));
  }
  static Spot spot_of(const State& state, Move move) { return {state.cell, move}; }

  static Controls controls();
  static std::optional<Move> move_for(const State& state, const Gesture& gesture);

 private:
  const Maze& maze_;
};

}  // namespace gridproof::abbott

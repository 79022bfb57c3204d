#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "gridproof/kinds/escape/field.hpp"
#include "gridproof/kinds/escape/stream.hpp"
#include "gridproof/model/controls.hpp"
#include "gridproof/model/move_graph.hpp"
#include "gridproof/model/observation.hpp"

namespace gridproof::escape {

/// A walker crosses a field while turrets fire. A step into a bullet is not a legal move.
class Rules {
 public:
  struct State {
    Cell cell;
    /// With no time limit, only the place in the bullets' cycle matters, so the time wraps round.
    int time = 0;
  };
  /// A step, or a wait if empty.
  using Move = std::optional<Heading>;
  static constexpr std::string_view kMoveSyntax = "N, E, S, W or wait";
  static constexpr bool kLeavesFootprints = true;

  explicit Rules(const Field& field);

  const Field& field() const { return field_; }
  const Grid<std::uint8_t>& obstacles() const { return obstacles_; }
  const std::vector<Stream>& streams() const { return streams_; }
  const std::optional<Cycle>& cycle() const { return cycle_; }

  State start() const { return {field_.start, 0}; }
  bool is_goal(const State& state) const { return state.cell == field_.goal; }

  template <class Visit>
  void for_each_move(const State& state, Visit visit) const {
    if (state.time == field_.time_limit) return;
    const int time = second_after(state.time);
    const auto try_move = [&](Move move, Cell to) {
      if (is_open(to) && stream_hitting(to, time) == nullptr) visit(move, State{to, time});
    };
    for (const Heading heading : kHeadings) try_move(heading, state.cell + step(heading));
    try_move(std::nullopt, state.cell);
  }

  int lower_bound(const State& state) const;

  static constexpr std::size_t key_size() { return sizeof(State); }
  static void pack(const State& state, std::span<std::uint8_t> key);
  static State unpack(std::span<const std::uint8_t> key);

  static std::string name_of(Move move) { return std::string(move ? letter(*move) : "wait"); }
  static std::optional<Move> parse_move(std::string_view name);
  std::string why_illegal(const State& state, Move move) const;
  std::string describe(const State& state) const;
  Observation observe(const State& state) const;

  /// A step is a significant action if it enters a cell where bullets land at any time.
  std::string action_of(const State& state, Move move, const State& next) const;
  int remoteness(const State& state) const { return walking_distance(state.cell, field_.goal); }
  static Spot spot_of(const State& state, Move move) { return {state.cell, move}; }

  static Controls controls();
  static std::optional<Move> move_for(const State& state, const Gesture& gesture);

 private:
  static constexpr int kNoStream = -1;

  bool is_open(Cell cell) const { return field_.size.contains(cell) && obstacles_[cell] == 0; }
  int second_after(int time) const;
  const Stream* stream_hitting(Cell cell, int time) const;

  const Field& field_;
  Grid<std::uint8_t> obstacles_;
  std::vector<Stream> streams_;
  std::optional<Cycle> cycle_;
  // Each row and each column has a list of the streams along it, linked by index. Rows come first.
  std::vector<int> first_on_line_;
  std::vector<int> next_on_line_;
};

}  // namespace gridproof::escape

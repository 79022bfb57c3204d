#include "gridproof/kinds/escape/rules.hpp"

#include <fmt/format.h>

#include <cstring>
#include <type_traits>

#include "gridproof/base/text.hpp"
#include "gridproof/search/space.hpp"

namespace gridproof::escape {

Rules::Rules(const Field& field)
    : field_(field),
      obstacles_(obstacles_of(field)),
      streams_(streams_of(field, obstacles_)),
      cycle_(cycle_of(streams_)),
      first_on_line_(field.size.rows + field.size.cols, kNoStream),
      next_on_line_(streams_.size()) {
  for (int index = 0; index < std::ssize(streams_); ++index) {
    const Turret& turret = streams_[index].turret;
    const bool along_row = step(turret.heading).row == 0;
    const int line = along_row ? turret.cell.row : field.size.rows + turret.cell.col;
    next_on_line_[index] = std::exchange(first_on_line_[line], index);
  }
}

int Rules::second_after(int time) const {
  const bool wraps =
      !field_.time_limit && cycle_ && time + 1 == cycle_->established + cycle_->period;
  return wraps ? cycle_->established : time + 1;
}

const Stream* Rules::stream_hitting(Cell cell, int time) const {
  for (const int line : {cell.row, field_.size.rows + cell.col}) {
    for (int index = first_on_line_[line]; index != kNoStream; index = next_on_line_[index]) {
      if (streams_[index].hits(cell, time)) return &streams_[index];
    }
  }
  return nullptr;
}

int Rules::lower_bound(const State& state) const {
  const int distance = walking_distance(state.cell, field_.goal);
  const bool too_late = field_.time_limit && distance > *field_.time_limit - state.time;
  return too_late || !is_open(field_.goal) ? kLost : distance;
}

static_assert(std::has_unique_object_representations_v<Rules::State>);

void Rules::pack(const State& state, std::span<std::uint8_t> key) {
  std::memcpy(key.data(), &state, sizeof state);
}

Rules::State Rules::unpack(std::span<const std::uint8_t> key) {
  State state;
  std::memcpy(&state, key.data(), sizeof state);
  return state;
}

std::optional<Rules::Move> Rules::parse_move(std::string_view name) {
  if (same_word(name, "wait") || name == ".") return std::make_optional<Move>();
  if (const Move heading = parse_heading(name)) return std::make_optional(heading);
  return std::nullopt;
}

std::string Rules::why_illegal(const State& state, Move move) const {
  if (state.time == field_.time_limit) {
    return "comes after the time limit of " + counted(state.time, "second");
  }
  const Cell to = move ? state.cell + step(*move) : state.cell;
  const std::string action = move ? fmt::format("goes {} to {}", word(*move), label_of(to))
                                  : fmt::format("waits at {}", label_of(to));
  if (!field_.size.contains(to)) return action + ", which is off the field";
  if (const Stream* const stream = stream_hitting(to, second_after(state.time))) {
    return fmt::format("{}, where a bullet from the turret at {} lands just then", action,
                       label_of(stream->turret.cell));
  }
  const bool is_wall = std::ranges::find(field_.walls, to) != field_.walls.end();
  return fmt::format("{}, where a {} stands", action, is_wall ? "wall" : "turret");
}

std::string Rules::describe(const State& state) const {
  if (!field_.time_limit) return "at " + label_of(state.cell);
  return fmt::format("at {}, with {} left", label_of(state.cell),
                     counted(*field_.time_limit - state.time, "second"));
}

std::string Rules::action_of(const State&, Move move, const State& next) const {
  const auto lands_there = [&](const Stream& stream) {
    const int age = walking_distance(stream.turret.cell, next.cell) / stream.turret.speed;
    return age >= 1 && age <= stream.range && stream.landing(age) == next.cell;
  };
  return move && std::ranges::any_of(streams_, lands_there)
             ? action_from(next.cell.row, next.cell.col)
             : "";
}

Controls Rules::controls() {
  return {false, "arrows walk, space waits", {"N", "E", "S", "W", "wait"}};
}

std::optional<Rules::Move> Rules::move_for(const State&, const Gesture& gesture) {
  if (gesture.type == Gesture::Type::number) return std::nullopt;
  const bool waits = gesture.type == Gesture::Type::action;
  return std::make_optional(waits ? Move() : Move(gesture.heading));
}

Observation Rules::observe(const State& state) const {
  Observation seen(field_.size);
  seen.add("obstacle", [&](Cell cell) { return !is_open(cell); });
  seen.add("goal", [&](Cell cell) { return cell == field_.goal; });
  seen.add("walker", [&](Cell cell) { return cell == state.cell; });
  for (const auto& [name, time] :
       {std::pair("bullet", state.time), {"bullet next", second_after(state.time)}})
    seen.add(name,
             [&, second = time](Cell cell) { return stream_hitting(cell, second) != nullptr; });
  return seen;
}

}  // namespace gridproof::escape

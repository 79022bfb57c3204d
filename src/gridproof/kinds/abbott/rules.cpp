#include "gridproof/kinds/abbott/rules.hpp"

#include <fmt/format.h>

#include <bit>

namespace gridproof::abbott {

std::string Rules::why_illegal(const State& state, Move move) const {
  const Junction junction = maze_.junctions[state.cell];
  const std::string here = label_of(state.cell);
  if (!state.has_stepped && move != state.heading) {
    return fmt::format("goes {} from {}, but the first step must go {}", word(move), here,
                       word(state.heading));
  }
  if (!maze_.size().contains(state.cell + step(move))) {
    return fmt::format("goes {} from {}, which leads out of the maze", word(move), here);
  }
  if ((junction.walls() & only(move)) != 0) {
    return fmt::format("goes {} from {}, into a wall", word(move), here);
  }

  constexpr std::array kActions{"goes straight on", "turns right", "turns back", "turns left"};
  const std::string action =
      fmt::format("{} at {}", kActions[std::countr_zero(turn_between(state.heading, move))], here);
  const Turns allowed = maze_.turns_at(junction, state.heading);
  const std::string permission = allowed == 0 ? "nothing" : "only " + letters_of(allowed);
  if (junction.has_sign(state.heading)) {
    return fmt::format("{}, but the sign for arriving {}wards allows {}", action,
                       word(state.heading), permission);
  }
  if (allowed == 0) {
    return fmt::format("{}, but that is a dead end: it has no sign for arriving {}wards", action,
                       word(state.heading));
  }
  return fmt::format("{}, but this maze allows {}", action, permission);
}

std::string Rules::describe(const State& state) {
  return fmt::format("at {}, heading {}", label_of(state.cell), word(state.heading));
}

Controls Rules::controls() { return {false, "arrows walk", {"N", "E", "S", "W"}}; }

std::optional<Rules::Move> Rules::move_for(const State&, const Gesture& gesture) {
  if (gesture.type != Gesture::Type::direction) return std::nullopt;
  return gesture.heading;
}

Observation Rules::observe(const State& state) const {
  Observation seen(maze_.size());
  seen.add("goal", [&](Cell cell) { return cell == maze_.goal; });
  seen.add("not started", [&](Cell cell) { return cell == state.cell && !state.has_stepped; });
  for (const Heading arrival : kHeadings) {
    seen.add(fmt::format("walker {}", letter(arrival)),
             [&](Cell cell) { return cell == state.cell && arrival == state.heading; });
    for (const Heading departure : kHeadings) {
      seen.add(fmt::format("{} then {}", letter(arrival), letter(departure)), [&](Cell cell) {
        return (maze_.turns_at(maze_.junctions[cell], arrival) &
                turn_between(arrival, departure)) != 0 &&
               !maze_.is_closed(cell, departure);
      });
    }
  }
  return seen;
}

}  // namespace gridproof::abbott

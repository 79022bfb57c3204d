#include "gridproof/kinds/puzzlescript/design/shared_fitting.hpp"

#include <algorithm>

#include "gridproof/kinds/puzzlescript/solve/restart_search.hpp"
#include "gridproof/kinds/puzzlescript/solve/search_start.hpp"
#include "gridproof/search/algorithms/breadth_first.hpp"

namespace gridproof::puzzlescript {
namespace {

Reach reach_of_all_variations(const Game& game, const LevelMap& map,
                              const Grid<std::uint8_t>& is_fixed, const Features& objects,
                              Meter& meter) {
  const Geometry geometry{map.symbols.size()};
  const Planes start = objects_on(game, map);
  Planes may = start;
  Planes must = start;
  for_each_cell(geometry.size, [&](Cell cell) {
    for (const Feature object : is_fixed[cell] == 0 ? objects : Features()) {
      set_bit(may[object].data(), geometry.index(cell));
      clear_bit(must[object].data(), geometry.index(cell));
    }
  });
  return find_reach_between(game, geometry, start, std::move(must), std::move(may), meter);
}

/// Names the moves, and notes where each is made.
void describe(const PlaySpace& space, std::span<const Input> solution, QuickProof& proof) {
  PlaySpace::State next = space.start();
  for (const Input wanted : solution) {
    const PlaySpace::State state = next;
    space.for_each_move(state, [&](Input input, const PlaySpace::State& reached) {
      if (input == wanted) next = reached;
    });
    proof.best.moves.push_back(PlaySpace::name_of(wanted));
    (space.action_of(state, wanted, next).empty() ? proof.spots.steps : proof.spots.actions)
        .push_back(space.spot_of(state, wanted));
  }
  proof.best.score.length = static_cast<int>(solution.size());
}

}  // namespace

SharedFitting::SharedFitting(const Game& game, const LevelMap& map,
                             const Grid<std::uint8_t>& is_fixed, const Features& objects,
                             Meter& meter)
    : reach_(reach_of_all_variations(game, map, is_fixed, objects, meter)),
      program_(game, reach_, &meter) {
  // Rules that are fitted so loosely are slower, so they pay only for this much work.
  constexpr std::uint64_t kMostRulesTried = 200'000;
  constexpr std::int64_t kMostStates = 3000;
  std::uint64_t rules = 0;
  if (const auto sample = search(map, {.work = 0}, &rules)) {
    const std::uint64_t per_state = 1 + rules / (sample->best.effort.expanded + 1);
    most_states_ = std::min(kMostStates, static_cast<std::int64_t>(kMostRulesTried / per_state));
  }
}

/// The planes of the objects that can change, and then the same again as the checkpoint.
std::optional<std::vector<Word>> SharedFitting::position_of(const LevelMap& map) const {
  const Planes objects = objects_on(program_.game, map);
  std::vector<Word> position(2 * static_cast<std::size_t>(program_.board_words()));
  for (Feature object = 0; object < program_.game.object_count(); ++object) {
    const PlaneId plane = program_.plane_of[object];
    for (int word = 0; word < program_.words; ++word) {
      const Word cells = objects[object][word];
      if ((cells & ~reach_.may[object][word]) != 0 || (reach_.must[object][word] & ~cells) != 0)
        return std::nullopt;
      if (plane >= program_.changing) continue;
      position[plane * program_.words + word] = cells;
      position[(program_.changing + plane) * program_.words + word] = cells;
    }
  }
  return position;
}

std::optional<QuickProof> SharedFitting::prove(const LevelMap& map, const Limits& limits) const {
  if (most_states_ == 0) return std::nullopt;
  Limits few = limits;
  few.work = std::min(limits.work.value_or(most_states_), most_states_);
  std::optional<QuickProof> proof;
  run_within_limits([&] { proof = search(map, few); });
  return proof && proof->best.limit == Limit::time && few.work != limits.work ? std::nullopt
                                                                              : proof;
}

std::optional<QuickProof> SharedFitting::search(const LevelMap& map, const Limits& limits,
                                                std::uint64_t* rules_tried) const {
  const std::optional<std::vector<Word>> position = position_of(map);
  if (!position) return std::nullopt;
  Budget budget(limits);
  const Machine::Options options{.seed = kDefaultSeed,
                                 .budget = &budget,
                                 .fears_ticks = program_.game.is_realtime,
                                 .start = *position};
  Machine machine(program_, options);
  if (machine.start() > Ending::rested || machine.has_drawn_at_random()) return std::nullopt;
  machine.board().draws() = 0;

  const SearchStart start(machine.board(), options, false, &budget);
  QuickProof proof;
  try {
    start.search_briefly([&](const PlaySpace& space) {
      const Outcome<Input> outcome = breadth_first(space, space.start(), budget);
      proof = {solution_from(outcome), {}};
      if (rules_tried != nullptr) *rules_tried = space.rules_tried();
      describe(space, outcome.moves, proof);
    });
  } catch (const Uncertainty&) {
    return std::nullopt;
  }
  if (start.play().met_overlong_chain) return std::nullopt;
  // Restart or undo might win it, and are not tried here.
  if (proof.best.verdict == Verdict::unsolvable && can_restart_help(program_)) return std::nullopt;
  return proof;
}

std::optional<bool> SharedFitting::is_won_by(const LevelMap& map, Moves moves) const {
  const std::optional<std::vector<Word>> position = position_of(map);
  if (!position) return std::nullopt;
  Session session(program_, {.seed = kDefaultSeed, .start = *position});
  for (const std::string& move : moves) {
    if (session.ending() <= Ending::rested) session.press(parse_buttons(move).front());
  }
  return session.ending() == Ending::won;
}

}  // namespace gridproof::puzzlescript

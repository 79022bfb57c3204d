#include "gridproof/kinds/puzzlescript/solve/search_start.hpp"

#include <algorithm>

#include "gridproof/base/machine.hpp"
#include "gridproof/base/random.hpp"
#include "gridproof/kinds/puzzlescript/fit/decoration.hpp"

namespace gridproof::puzzlescript {
namespace {

/// The bits of a position that can change and can matter. A position holds the board, then the
/// checkpoint's board, and then one word that counts random draws.
PositionBits free_bits_of(const Program& program, bool counts_draws) {
  PositionBits bits = program.free_bits;
  if ((program.commands & kCheckpoint) != 0 && (program.commands & kRestart) != 0)
    bits.insert(bits.end(), program.free_bits.begin(), program.free_bits.end());
  if (counts_draws) {
    bits.resize(2 * program.free_bits.size());
    bits.push_back(UINT32_MAX);
  }
  return bits;
}

std::optional<Program> refitted_program(Board& board, Meter& meter) {
  const std::optional<Reach> reach = refit(board, meter);
  if (!reach) return std::nullopt;
  return std::optional<Program>(std::in_place, board.program().game, *reach, &meter);
}

std::vector<Input> inputs_of(const Play& play, bool starts_won) {
  std::vector<Input> inputs{Input::up, Input::down, Input::left, Input::right};
  // If the action key runs no rule, it helps only when the start already meets the win conditions.
  const Script& action = play.program.scripts[ordinal(Input::action)];
  const bool has_rules = !action.early.steps.empty() || !action.late.steps.empty();
  if (play.program.game.has_action && (starts_won || has_rules)) inputs.push_back(Input::action);
  if (play.program.game.is_realtime && play.accepts_chance) inputs.push_back(Input::tick);
  return inputs;
}

/// Adds the positions of a few random walks from the last sample, and notes what they cost.
void add_samples(const Play& play, std::vector<PositionBits>& samples, Meter& meter) {
  constexpr int kWalks = 3;
  constexpr int kSteps = 60;
  constexpr std::uint64_t kMostRules = 400'000;
  constexpr int kRulesPerMicrosecond = 30;
  const PlaySpace space(play, nullptr);
  std::uint64_t expanded = 0;
  Random random(1);
  const PositionBits start = samples.back();
  try {
    for (int walk = 0; walk < kWalks; ++walk) {
      PositionBits at = start;
      for (int step = 0; step < kSteps && space.rules_tried() < kMostRules; ++step) {
        meter.budget()->check_time();
        meter.charge(heap_bytes(start));
        int choices = 0;
        space.for_each_move({at}, [&](Input, const PlaySpace::State& next) {
          if (choices++ == 0) samples.emplace_back();
          if (random.one_in(choices))
            samples.back().assign(next.position.begin(), next.position.end());
        });
        play.state_cost =
            1 + static_cast<int>(space.rules_tried() / ++expanded / kRulesPerMicrosecond);
        if (choices == 0) break;
        at = samples.back();
      }
    }
  } catch (const Uncertainty&) {
    return;  // not an error, as the search may finish before it reaches this position
  }
}

}  // namespace

std::optional<Reach> refit(Board& board, Meter& meter) {
  const Program& program = board.program();
  const Game& game = program.game;
  if (!game.runs_rules_on_start || (program.commands & kRestart) != 0 || board.draws() != 0)
    return std::nullopt;
  Planes objects(game.object_count(), program.words);
  for (Feature object = 0; object < game.object_count(); ++object)
    std::copy_n(board.plane(program.plane_of[object]), program.words, objects[object].begin());
  Meter temporary(meter.budget());
  return find_reach(game, game.rules, program.geometry, std::move(objects), temporary);
}

SearchStart::SearchStart(Board& board, const Machine::Options& options, bool accepts_chance,
                         Budget* budget)
    : meter_(budget),
      refitted_(options.hides_changes || options.is_opened || !options.start.empty()
                    ? std::nullopt
                    : refitted_program(board, meter_)),
      play_{refitted_ ? *refitted_ : board.program(), options, {}, accepts_chance, {}},
      free_bits_(free_bits_of(play_.program, accepts_chance)) {
  const Word* const start = refitted_ ? refitted_->memory.data() : board.bits();
  play_.start.assign(start, start + free_bits_.size());
  if (budget != nullptr) play_.memory = budget;
  play_.inputs = inputs_of(play_, board.meets_win_conditions());
}

void SearchStart::search(Solver solver, Budget& budget,
                         const std::function<void(const PlaySpace&)>& search) const {
  const bool has_bmi2 = solver == Solver::tuned && has_wide_vectors();
  // This is about what a space and the codec take: one board, and some copies of a position.
  constexpr int kCopies = 8;
  Meter meter(&budget);
  meter.charge(kCopies * heap_bytes(play_.start) + heap_bytes(play_.program.memory));
  std::vector<PositionBits>& samples = play_.samples = {play_.start};
  for (int& spare_percent = play_.spare_percent = 15;;
       spare_percent = std::min(3 * spare_percent, 100)) {
    if (solver != Solver::generic) add_samples(play_, samples, meter);
    const Codec codec(play_.program, free_bits_, samples, spare_percent, has_bmi2);
    const Codec roomy = codec.with_more_room();
    try {
      return search(PlaySpace(play_, budget.takes_any() ? &roomy : &codec, &roomy));
    } catch (Codec::Overflow& overflow) {
      samples.push_back(std::move(overflow.position));
    }
  }
}

void SearchStart::search_briefly(const std::function<void(const PlaySpace&)>& search) const {
  const Codec codec(play_.program, free_bits_, {&play_.start, 1}, 0, has_wide_vectors());
  search(PlaySpace(play_, &codec));
}

void try_bare_first(const Reach& reach, const Program& program,
                    const std::function<bool(const Program&, Machine::Options)>& attempt,
                    Budget* budget) {
  const Game& game = program.game;
  if (has_chance(reach)) {
    Meter meter(budget);
    meter.charge(reach.bytes);
    const auto bare = without_decoration(game, reach, &meter);
    if (bare && attempt(Program(game, bare->reach, &meter),
                        {.seed = {},
                         .budget = budget,
                         .hides_changes = true,
                         .fears_ticks = bare->hides_again || game.is_realtime}))
      return;
  }
  attempt(program, {.seed = {}, .budget = budget, .fears_ticks = game.is_realtime});
}

}  // namespace gridproof::puzzlescript

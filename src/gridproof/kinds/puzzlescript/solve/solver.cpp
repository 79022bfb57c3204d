#include "gridproof/kinds/puzzlescript/solve/solver.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "gridproof/base/machine.hpp"
#include "gridproof/base/random.hpp"
#include "gridproof/base/text.hpp"
#include "gridproof/kinds/puzzlescript/fit/decoration.hpp"
#include "gridproof/kinds/puzzlescript/solve/play_space.hpp"
#include "gridproof/search/breadth_first.hpp"
#include "gridproof/search/shortest.hpp"

namespace gridproof::puzzlescript {
namespace {

/// Beams get a smaller share than usual: with no bound, a solution saves the proof little.
constexpr AnytimePlan kWithBeams{.proof_share = 24};
constexpr AnytimePlan kWithoutBeams{.proof_share = 0};

/// The bits of a position that can change and can matter.
Position free_bits_of(const Program& program, bool counts_draws) {
  Position bits = program.free_bits;
  if ((program.commands & kCheckpoint) != 0 && (program.commands & kRestart) != 0) {
    bits.insert(bits.end(), program.free_bits.begin(), program.free_bits.end());
  }
  if (counts_draws) {
    bits.resize(2 * program.free_bits.size());
    bits.push_back(UINT32_MAX);
  }
  return bits;
}

/// The opening turn often dresses a level once and for all. Fitting the rules to the level as it
/// is afterwards drops those rules, and makes scenery of what they placed.
std::optional<Program> refit(Board& board) {
  const Program& program = board.program();
  if (!program.game.runs_rules_on_start || (program.commands & kRestart) != 0 || board.draws() != 0)
    return std::nullopt;
  Planes objects(program.game.object_count(), program.words);
  for (Feature object = 0; object < program.game.object_count(); ++object) {
    std::copy_n(board.plane(program.plane_of[object]), program.words, objects[object].begin());
  }
  return std::optional<Program>(std::in_place, program.game,
                                find_reach(program.game, program.geometry, std::move(objects)));
}

std::vector<Input> inputs_of(const Play& play, bool is_all_but_won) {
  std::vector<Input> inputs{Input::up, Input::down, Input::left, Input::right};
  // With no rule to run, the action key can only claim a win that is there from the start.
  const Script& action = play.program.scripts[ordinal(Input::action)];
  if (play.program.game.has_action &&
      (is_all_but_won || !action.early.steps.empty() || !action.late.steps.empty())) {
    inputs.push_back(Input::action);
  }
  if (play.program.game.is_realtime && play.accepts_chance) inputs.push_back(Input::tick);
  return inputs;
}

/// Adds positions from some random walks that start at the last one.
void add_samples(const Play& play, std::vector<Position>& samples, Budget& budget) {
  constexpr int kWalks = 3;
  constexpr int kSteps = 60;
  const PlaySpace space(play, nullptr);
  Random random(1);
  const Position start = samples.back();
  try {
    for (int walk = 0; walk < kWalks; ++walk) {
      Position at = start;
      for (int step = 0; step < kSteps; ++step) {
        budget.check_time();
        int choices = 0;
        space.for_each_move({at}, [&](Input, const PlaySpace::State& next) {
          if (choices++ == 0) samples.emplace_back();
          if (random.one_in(choices))
            samples.back().assign(next.position.begin(), next.position.end());
        });
        if (choices == 0) break;
        at = samples.back();
      }
    }
  } catch (const Uncertainty&) {
    return;  // the search may be over before it gets that far
  }
}

class Search {
 public:
  Search(std::span<const Button> after, const SolveOptions& options, Budget& budget)
      : after_(after), options_(options), budget_(budget) {}

  Finding take() && { return std::move(finding_); }

  /// Returns why not, if chance or time gets in the way.
  std::optional<Uncertainty> prove(const Program& program, Machine::Options options) {
    options.fears_ticks |= program.game.is_realtime;
    // A beam can run into chance far beyond a shortest solution.
    for (const AnytimePlan& plan : {kWithBeams, kWithoutBeams}) {
      try {
        run(program, options, plan, false);
        break;
      } catch (const Uncertainty& uncertainty) {
        if (plan.proof_share == 0) return uncertainty;
      }
    }
    return std::nullopt;
  }

  /// Finds any solution for one seed, with ticks where it likes.
  void gamble(const Program& program, bool is_chance) {
    run(program, {}, {.takes_any = true}, true);
    withhold_proof(is_chance ? fmt::format("chance can affect play, so nothing is proved, and "
                                           "moves hold only for the seed {}",
                                           quote(options_.seed))
                             : "real time can affect play, so nothing is proved, and moves hold "
                               "only if ticks come just where they are listed");
  }

 private:
  void withhold_proof(std::string reason) {
    Outcome<Input>& outcome = finding_.outcome;
    outcome.verdict = has_solution(outcome.verdict) ? Verdict::solved : Verdict::unknown;
    outcome.lower_bound = 0;
    finding_.caveat = std::move(reason);
  }

  void run(const Program& program, Machine::Options options, const AnytimePlan& plan,
           bool accepts_chance) {
    const bool is_whole = !options.hides_changes;
    options.seed = options_.seed;
    options.budget = &budget_;
    finding_ = {};
    finding_.outcome.limit = run_within_limits([&] {
      Session session(program, options);
      if (!set_out(session, accepts_chance)) return;
      const std::optional<Program> refitted =
          is_whole ? refit(session.machine().board()) : std::nullopt;
      Play play{refitted ? *refitted : program, options, {}, accepts_chance, {}};
      const Position free_bits = free_bits_of(play.program, accepts_chance);
      const Word* const start =
          refitted ? refitted->memory.data() : session.machine().board().bits();
      play.start.assign(start, start + free_bits.size());
      play.inputs = inputs_of(play, session.machine().board().meets_win_conditions());
      search(play, free_bits, plan);
      if (play.met_endless_chain)
        finding_.caveat = "some keys start an again chain that never ends";
      if (play.met_overlong_chain) {
        withhold_proof(fmt::format(
            "an again chain was given up after {} turns, so nothing is proved", kLongestChain));
      }
      finding_.outcome.throw_if_stopped();
    });
  }

  /// Plays up to where the search starts. Returns whether there is anything to search.
  bool set_out(Session& session, bool accepts_chance) {
    for (const Button button : after_) {
      if (session.ending() <= Ending::rested) session.press(button);
    }
    if (session.ending() == Ending::unsettled) throw Uncertainty(false);
    // A player who asks for a hint has seen how the earlier draws fell.
    if (session.machine().has_gambled() && !accepts_chance && after_.empty())
      throw Uncertainty(true);
    if (session.ending() == Ending::won) finding_.outcome.set_optimal({});
    if (session.is_stuck()) withhold_proof("the level starts an again chain that does not end");
    if (!accepts_chance) session.machine().board().draws() = 0;
    return session.ending() <= Ending::rested;
  }

  void search(const Play& play, const Position& free_bits, const AnytimePlan& plan) {
    const bool is_plain = options_.solver == Solver::generic;
    const bool has_bmi2 = options_.solver == Solver::tuned && has_wide_vectors();
    std::vector<Position> samples{play.start};
    // A position that does not fit its key starts the search again, with ever more room.
    for (int spare_percent = 15;; spare_percent = std::min(3 * spare_percent, 100)) {
      if (!is_plain) add_samples(play, samples, budget_);
      const Codec codec(play.program, free_bits, samples, spare_percent, has_bmi2);
      const PlaySpace space(play, &codec);
      try {
        finding_.outcome = is_plain ? breadth_first(space, space.start(), budget_)
                                    : shortest(space, space.start(), budget_, plan);
        return;
      } catch (Codec::Overflow& overflow) {
        samples.push_back(std::move(overflow.position));
      }
    }
  }

  std::span<const Button> after_;
  const SolveOptions& options_;
  Budget& budget_;
  Finding finding_;
};

}  // namespace

Finding solve(const Reach& reach, const Program& program, std::span<const Button> after,
              const SolveOptions& options, Budget& budget) {
  Search search(after, options, budget);
  // Undo looks at the whole board, so it cannot be played without the decoration.
  if (has_chance(reach) && std::ranges::count(after, Button::undo) == 0) {
    const auto bare = without_decoration(program.game, reach);
    if (bare &&
        !search.prove(Program(program.game, bare->reach), {{}, nullptr, true, bare->hides_again})) {
      return std::move(search).take();
    }
  }
  if (const auto obstacle = search.prove(program, {}))
    search.gamble(program, obstacle->is_chance || !program.game.is_realtime);
  return std::move(search).take();
}

}  // namespace gridproof::puzzlescript

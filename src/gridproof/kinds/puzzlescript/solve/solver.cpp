#include "gridproof/kinds/puzzlescript/solve/solver.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "gridproof/base/text.hpp"
#include "gridproof/kinds/puzzlescript/fit/decoration.hpp"
#include "gridproof/kinds/puzzlescript/fit/slice.hpp"
#include "gridproof/kinds/puzzlescript/sliced/tuned_search.hpp"
#include "gridproof/kinds/puzzlescript/solve/search_start.hpp"
#include "gridproof/search/algorithms/breadth_first.hpp"

namespace gridproof::puzzlescript {
namespace {

/// Shortening gets less time than usual. With no lower bound, a shorter solution prunes little.
constexpr AnytimePlan kWithSolutions{.proof_share = 8, .head_start = 30'000};
constexpr std::uint64_t kAllStates = AnytimePlan().most_expanded;

/// One level's search. It restarts whenever a position overflows its key or a random draw ends a
/// proof, so the results so far are kept here, outside any one run.
class Search {
 public:
  Search(const Reach& reach, const Program& program, std::span<const Button> after,
         const SolveOptions& options, Budget& budget)
      : reach_(reach),
        program_(program),
        after_(after),
        options_(options),
        budget_(budget),
        meter_(&budget) {}

  Result run() && {
    if (options_.solver != Solver::generic)
      certain_.limit = run_within_limits([&] { make_slice(); });
    if (certain_.limit) return {std::move(certain_), {}};
    if (const auto cause = prove(kWithSolutions)) alternate_searches(*cause);
    if (has_met_overlong_chain_) {
      withhold_proof(fmt::format("an again chain was given up after {} turns, so nothing is proved",
                                 kLongestChain));
      certain_.lower_bound = 0;
    }
    return {std::move(certain_), std::move(caveat_)};
  }

 private:
  /// Sets `slice_`, unless that would be no smaller than the level or would still hold chance.
  void make_slice() {
    // Undo compares whole boards, and a restart plays the opening turn again.
    if (std::ranges::any_of(after_, [](Button button) { return button > Button::tick; })) return;
    const Game& game = program_.game;
    std::optional<Reach> opened;
    if (game.runs_rules_on_start) {
      Machine machine(program_,
                      {.seed = options_.seed, .budget = &budget_, .fears_ticks = game.is_realtime});
      if (machine.start() <= Ending::rested && !machine.take_barred_rule_fired())
        opened = refit(machine.board(), meter_);
    }
    Meter temporary(&budget_);
    if (opened) temporary.charge(opened->bytes);
    std::optional<Reach> sliced = slice(game, opened ? *opened : reach_, temporary);
    slice_options_ = {
        .seed = {}, .hides_changes = sliced.has_value(), .is_opened = opened.has_value()};
    if (!sliced) sliced = std::move(opened);
    if (!sliced || has_chance(*sliced)) return;
    meter_.charge(sliced->bytes);
    slice_reach_ = std::move(*sliced);
    slice_.emplace(game, slice_reach_, &meter_);
  }

  /// An exploration may meet a random draw far beyond the shortest solution, so a proof may still
  /// exist. This alternates a proof alone and a seeded search, with growing quotas of states.
  void alternate_searches(const Uncertainty& cause) {
    constexpr std::uint64_t kFirstQuota = 20'000;
    Outcome<Input> seeded;
    bool can_prove = true;
    bool can_try_seed = true;
    const auto needs_seeded = [&] { return can_try_seed && !has_solution(certain_.verdict); };
    for (std::uint64_t quota = kFirstQuota; can_prove || needs_seeded(); quota *= 4) {
      if (can_prove) {
        const std::uint64_t most = needs_seeded() ? certain_.effort.expanded + quota : kAllStates;
        can_prove = !prove({.proof_share = 0, .most_expanded = most}) && !certain_.limit;
        if (is_proved()) return;
      }
      if (needs_seeded()) {
        const std::uint64_t most = can_prove ? seeded.effort.expanded + quota : kAllStates;
        can_try_seed = search_with_seed(most, seeded);
      }
      if (has_solution(seeded.verdict) && budget_.takes_any()) break;
    }

    const bool must_stop = certain_.limit || (budget_.takes_any() && has_solution(seeded.verdict));
    if (cause.is_chance && !must_stop && prove_for_every_draw()) {
      certain_.effort += seeded.effort;
      return;
    }

    // The lower bound still holds, since no position within that depth depends on chance.
    certain_.effort += seeded.effort;
    if (has_solution(seeded.verdict)) {
      certain_.set_solved(std::move(seeded.moves));
    } else if (!certain_.limit) {
      certain_.limit = seeded.limit;
    }
    if (cause.is_chance || !program_.game.is_realtime) {
      withhold_proof(fmt::format(
          "chance can affect play, so this is no proof, and moves hold only for the seed {}",
          quote(options_.seed)));
    } else {
      withhold_proof(
          "real time can affect play, so this is no proof, and moves hold only if ticks come just "
          "where they are listed");
    }
  }

  /// Many games draw only to pick an order, or to celebrate a win. Playing every draw shows that.
  /// It can be slow, so it runs last, in the time that remains.
  bool prove_for_every_draw() {
    tries_every_draw_ = true;
    attempt(program_, {.seed = {}, .fears_ticks = program_.game.is_realtime}, {.proof_share = 0},
            false, certain_);
    return is_proved();
  }

  bool is_proved() const {
    return certain_.verdict == Verdict::optimal || certain_.verdict == Verdict::unsolvable;
  }

  /// Returns whether it stopped only because it had expanded `most` states.
  bool search_with_seed(std::uint64_t most, Outcome<Input>& seeded) {
    const AnytimePlan plan{.most_expanded = most, .takes_any = true};
    if (slice_ && attempt(*slice_, slice_options_, plan, true, seeded)) slice_.reset();
    if (!slice_) attempt(program_, {}, plan, true, seeded);
    return seeded.verdict == Verdict::unknown && !seeded.limit && seeded.effort.expanded >= most;
  }

  /// Searches for a proof. Returns the cause if chance or real time prevents one.
  std::optional<Uncertainty> prove(const AnytimePlan& plan) {
    std::optional<Uncertainty> cause;
    const auto attempt_on = [&](const Program& played, const Machine::Options& options) {
      // Undo compares whole boards, so it cannot be played without the decoration.
      if (options.hides_changes && std::ranges::count(after_, Button::undo) > 0) return false;
      cause = attempt(played, options, plan, false, certain_);
      return !cause;
    };
    Machine::Options for_slice = slice_options_;
    for_slice.fears_ticks = program_.game.is_realtime;
    if (slice_ && attempt_on(*slice_, for_slice)) return std::nullopt;
    if (const auto limit =
            run_within_limits([&] { try_bare_first(reach_, program_, attempt_on, &budget_); }))
      certain_.limit = limit;
    return cause;
  }

  void withhold_proof(std::string reason) {
    certain_.verdict = has_solution(certain_.verdict) ? Verdict::solved : Verdict::unknown;
    caveat_ = std::move(reason);
  }

  /// Runs one search that continues from `outcome`. Returns the uncertainty that ended it, if any.
  std::optional<Uncertainty> attempt(const Program& program, Machine::Options options,
                                     AnytimePlan plan, bool accepts_chance,
                                     Outcome<Input>& outcome) {
    options.seed = options_.seed;
    options.budget = &budget_;
    std::optional<SearchStart> search_start;
    std::optional<Uncertainty> cause;
    try {
      outcome.limit = run_within_limits([&] {
        Session session(program, options);
        if (!play_to_start(session, accepts_chance, outcome)) return;
        search_start.emplace(session.machine().board(), options, accepts_chance, &budget_);
        describe(program, session.machine().board(), search_start->play());
        search_start->play().tries_every_draw = tries_every_draw_;
        if (options.hides_changes) {
          search_start->play().wins_whole_level = [&](std::span<const Input> inputs) {
            std::vector<Button> buttons;
            for (const Input input : inputs) buttons.push_back(static_cast<Button>(input));
            return wins(program_, options_.seed, after_, buttons);
          };
        }
        PatternPruner patterns(search_start->play(), budget_);
        search_start->search(options_.solver, budget_, [&](const PlaySpace& space) {
          if (options_.solver == Solver::generic) {
            outcome = breadth_first(space, space.start(), budget_);
          } else {
            search_tuned(space, patterns, options_.solver, plan, budget_, outcome);
          }
        });
        outcome.throw_if_stopped();
      });
    } catch (const Uncertainty& uncertainty) {
      cause = uncertainty;
    }
    if (search_start) {
      if (search_start->play().met_endless_chain)
        caveat_ = "some keys start an again chain that never ends";
      has_met_overlong_chain_ |= search_start->play().met_overlong_chain;
    }
    return cause;
  }

  /// Tells a search what it may assume in order to prune.
  void describe(const Program& program, const Board& start, Play& play) const {
    if (&program == &program_) play.reach = &reach_;
    if (slice_ && &program == &*slice_) play.reach = &slice_reach_;
    // Unlike the opening of a level, a restart wins if it leaves the win conditions met.
    const bool may_open_in_stages =
        program.game.runs_rules_on_start && (program.commands & kAgain) != 0;
    play.restarts_in_vain = after_.empty() && !start.meets_win_conditions() &&
                            (!may_open_in_stages || !opens_with_win_conditions_met(program));
  }

  bool opens_with_win_conditions_met(const Program& program) const {
    Machine machine(program, {.seed = options_.seed, .budget = &budget_});
    bool are_met = false;
    machine.on_again = [&] { are_met |= machine.board().meets_win_conditions(); };
    machine.start();
    return are_met;
  }

  /// Plays up to where the search starts. Returns whether there is anything to search.
  bool play_to_start(Session& session, bool accepts_chance, Outcome<Input>& outcome) {
    for (const Button button : after_) {
      if (session.ending() <= Ending::rested) session.press(button);
    }
    if (session.ending() == Ending::unsettled) throw Uncertainty(false);
    // A player who asks for a hint has seen how the earlier draws fell. But in real time, some of
    // these draws were made by ticks that were only tried.
    const bool are_draws_known = !after_.empty() && !program_.game.is_realtime;
    if (session.machine().has_drawn_at_random() && !accepts_chance && !are_draws_known)
      throw Uncertainty(true);
    // A barred rule may fire in moves already made, but the opening turn is part of every solution.
    if (session.machine().take_barred_rule_fired() && after_.empty()) {
      outcome.verdict = Verdict::unsolvable;
      caveat_ = "a barred rule fires in the opening turn, before any key";
      return false;
    }
    if (session.ending() == Ending::won) outcome.set_optimal({});
    if (session.is_stuck()) caveat_ = "the level starts an again chain that does not end";
    if (!accepts_chance) session.machine().board().draws() = 0;
    return session.ending() <= Ending::rested;
  }

  const Reach& reach_;
  const Program& program_;
  std::span<const Button> after_;
  const SolveOptions& options_;
  Budget& budget_;
  Meter meter_;
  Reach slice_reach_;
  std::optional<Program> slice_;
  Machine::Options slice_options_;
  Outcome<Input> certain_;  // what holds for all random draws and all timings of ticks
  std::string caveat_;
  bool has_met_overlong_chain_ = false;
  bool tries_every_draw_ = false;
};

}  // namespace

Result solve(const Reach& reach, const Program& program, std::span<const Button> after,
             const SolveOptions& options, Budget& budget) {
  return Search(reach, program, after, options, budget).run();
}

bool wins(const Program& program, std::string_view seed, std::span<const Button> after,
          std::span<const Button> buttons) {
  Session session(program, {seed});
  for (const auto part : {after, buttons}) {
    for (const Button button : part) {
      if (session.ending() <= Ending::rested) session.press(button);
    }
  }
  return session.ending() == Ending::won;
}

}  // namespace gridproof::puzzlescript

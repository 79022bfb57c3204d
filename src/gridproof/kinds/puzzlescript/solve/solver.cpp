#include "gridproof/kinds/puzzlescript/solve/solver.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "gridproof/base/text.hpp"
#include "gridproof/kinds/puzzlescript/solve/outset.hpp"
#include "gridproof/search/breadth_first.hpp"
#include "gridproof/search/shortest.hpp"

namespace gridproof::puzzlescript {
namespace {

/// Beams get a smaller share than usual: with no bound, a solution saves the proof little.
constexpr AnytimePlan kWithBeams{.proof_share = 24};
constexpr AnytimePlan kWithoutBeams{.proof_share = 0};

class Search {
 public:
  Search(std::span<const Button> after, const SolveOptions& options, Budget& budget)
      : after_(after), options_(options), budget_(budget) {}

  Result take() && { return std::move(result_); }

  /// Returns why not, if chance or time gets in the way.
  std::optional<Uncertainty> prove(const Program& program, const Machine::Options& options) {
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
    Outcome<Input>& outcome = result_.outcome;
    outcome.verdict = has_solution(outcome.verdict) ? Verdict::solved : Verdict::unknown;
    outcome.lower_bound = 0;
    result_.caveat = std::move(reason);
  }

  void run(const Program& program, Machine::Options options, const AnytimePlan& plan,
           bool accepts_chance) {
    options.seed = options_.seed;
    options.budget = &budget_;
    result_ = {};
    result_.outcome.limit = run_within_limits([&] {
      Session session(program, options);
      if (!set_out(session, accepts_chance)) return;
      const Outset outset(session.machine().board(), options, accepts_chance);
      outset.search(options_.solver, budget_, [&](const PlaySpace& space) {
        result_.outcome = options_.solver == Solver::generic
                              ? breadth_first(space, space.start(), budget_)
                              : shortest(space, space.start(), budget_, plan);
      });
      const Play& play = outset.play();
      if (play.met_endless_chain) result_.caveat = "some keys start an again chain that never ends";
      if (play.met_overlong_chain) {
        withhold_proof(fmt::format(
            "an again chain was given up after {} turns, so nothing is proved", kLongestChain));
      }
      result_.outcome.throw_if_stopped();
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
    // Moves already made are forgiven, but the start of the level is part of every solution.
    if (session.machine().take_trespass() && after_.empty()) {
      result_.outcome.verdict = Verdict::unsolvable;
      return false;
    }
    if (session.ending() == Ending::won) result_.outcome.set_optimal({});
    if (session.is_stuck()) withhold_proof("the level starts an again chain that does not end");
    if (!accepts_chance) session.machine().board().draws() = 0;
    return session.ending() <= Ending::rested;
  }

  std::span<const Button> after_;
  const SolveOptions& options_;
  Budget& budget_;
  Result result_;
};

}  // namespace

Result solve(const Reach& reach, const Program& program, std::span<const Button> after,
             const SolveOptions& options, Budget& budget) {
  Search search(after, options, budget);
  std::optional<Uncertainty> obstacle;
  try_bare_first(reach, program, [&](const Program& played, const Machine::Options& how) {
    // Undo looks at the whole board, so it cannot be played without the decoration.
    if (how.hides_changes && std::ranges::count(after, Button::undo) > 0) return false;
    obstacle = search.prove(played, how);
    return !obstacle;
  });
  if (obstacle) search.gamble(program, obstacle->is_chance || !program.game.is_realtime);
  return std::move(search).take();
}

}  // namespace gridproof::puzzlescript

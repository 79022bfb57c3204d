#include "gridproof/kinds/puzzlescript/verdict.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <utility>
#include <vector>

#include "gridproof/kinds/puzzlescript/solve/explorer.hpp"
#include "gridproof/kinds/puzzlescript/solve/restart_search.hpp"
#include "gridproof/kinds/puzzlescript/solve/solver.hpp"

namespace gridproof::puzzlescript {
namespace {

/// "the rule on line 7", "the rules on lines 7, 9"
std::string rules_on(const auto& lines) {
  return fmt::format("the {} {}", lines.size() == 1 ? "rule on line" : "rules on lines",
                     fmt::join(lines, ", "));
}

std::string joined(std::vector<std::string> caveats) {
  std::erase(caveats, "");
  return fmt::format("{}", fmt::join(caveats, "; "));
}

std::string about_dropped_rules(const Game& game) {
  if (game.dropped_rules.empty()) return {};
  return fmt::format(
      "a mistake leaves {} out of play, wholly or in part, as in the official engine",
      rules_on(game.dropped_rules));
}

/// The limits for a second search, which gets the time that is left and may stop at any solution.
Limits follow_up_limits(Limits limits, Seconds used) {
  if (limits.time) *limits.time -= used;
  limits.takes_any = true;
  limits.on_solution = {};
  limits.known_solution.clear();
  return limits;
}

/// Whether the five keys are proved not to win from the level's start.
bool needs_more_than_keys(const Fitting& fitting, const SolveOptions& options, Budget& budget) {
  Limits rest = follow_up_limits(options.limits, budget.elapsed());
  rest.memory = std::min(rest.memory.value_or(UINT64_MAX), budget.memory_left());
  Budget own(rest);
  const Result result = solve(fitting.reach, fitting.program, {}, options, own);
  return result.outcome.verdict == Verdict::unsolvable;
}

Solution solve_fitted(const Fitting& fitting, std::span<const Button> after,
                      const SolveOptions& options, Budget& budget) {
  const Program& program = fitting.program;
  // This holds for every random draw and every tick, and restart and undo lead nowhere new.
  if (options.solver != Solver::generic && !fitting.reach.may_be_won(program.game)) {
    Solution never;
    never.verdict = Verdict::unsolvable;
    return never;
  }
  Result result = solve(fitting.reach, program, after, options, budget);
  auto outcome = result.outcome.with_moves([](Input input) { return static_cast<Button>(input); });
  // Restart and undo count as moves only if the level cannot be won from its start without them. In
  // any other level, a player who is stuck is simply told so, and can go back.
  if (outcome.verdict == Verdict::unsolvable && can_restart_help(program) &&
      (after.empty() || needs_more_than_keys(fitting, options, budget))) {
    outcome = solve_with_restart(fitting.reach, program, after, options.seed, budget);
    outcome.effort += result.outcome.effort;
    if (outcome.verdict != Verdict::unsolvable)
      result.caveat = "it cannot be won without restart or undo";
    if (outcome.verdict == Verdict::unknown)
      result.caveat += ", and whether they help is not known";
  }

  Solution solution = solution_from(outcome);
  solution.caveat = std::move(result.caveat);
  if (!has_solution(outcome.verdict)) return solution;
  if (!wins(program, options.seed, after, outcome.moves))
    throw std::logic_error("the solver's moves do not win");
  for (const Button button : outcome.moves) solution.moves.push_back(name_of(button));
  solution.score.length = static_cast<int>(outcome.moves.size());
  if (outcome.verdict == Verdict::optimal) solution.lower_bound = solution.score.length;
  return solution;
}

Solution fit_and_solve(Fitter& fitter, std::size_t index, const Variation& variation,
                       std::span<const Button> after, const SolveOptions& options) {
  Budget budget(options.limits);
  Solution solution;
  const auto limit = run_within_limits([&] {
    Meter meter(&budget);
    solution = solve_fitted(*fitter.fit(index, variation, meter), after, options, budget);
  });
  if (limit) solution.limit = limit;
  solution.seconds = budget.elapsed().count();
  return solution;
}

/// Describes the verdict with no rule barred. A level that is unsolvable with some rules barred
/// needs those rules only if it can be won with them.
std::string about_unbarred(Verdict with_rules, std::size_t count) {
  const char* const rules = count == 1 ? "the rule" : "the rules";
  if (has_solution(with_rules)) return fmt::format("it can be won with {}", rules);
  if (with_rules == Verdict::unsolvable) return fmt::format("it is unsolvable with {} too", rules);
  return fmt::format("whether it can be won with {} is not known", rules);
}

}  // namespace

Solution find_verdict(Fitter& fitter, std::size_t index, const Variation& variation,
                      std::span<const Button> after, const SolveOptions& options) {
  Solution solution = fit_and_solve(fitter, index, variation, after, options);
  std::string barred;
  std::string need;
  if (!variation.avoided.empty())
    barred = fmt::format("with {} barred", rules_on(variation.avoided));
  if (!variation.avoided.empty() && solution.verdict == Verdict::unsolvable) {
    SolveOptions rest = options;
    rest.limits = follow_up_limits(options.limits, Seconds(solution.seconds));
    Variation allowed = variation;
    allowed.avoided.clear();
    const Solution unbarred = fit_and_solve(fitter, index, allowed, after, rest);
    solution.seconds += unbarred.seconds;
    need = about_unbarred(unbarred.verdict, variation.avoided.size());
  }
  solution.caveat = joined({barred, solution.caveat, need, about_dropped_rules(fitter.game())});
  solution.seed = options.seed;
  // When several searches share the limits, the next one may be waiting for this memory.
  if (options.limits.seat != nullptr) fitter.forget();
  return solution;
}

std::string explore_level(Fitter& fitter, std::size_t index, const Variation& variation,
                          Budget& budget, const GraphVisitor& visit) {
  Meter meter(&budget);
  const auto fitting = fitter.fit(index, variation, meter);
  const std::string caveat = explore(fitting->reach, fitting->program, budget, visit);
  const char* const left_out = can_restart_help(fitting->program)
                                   ? "positions that only restart or undo lead to are left out"
                                   : "";
  return joined({caveat, left_out, about_dropped_rules(fitter.game())});
}

}  // namespace gridproof::puzzlescript

#include "gridproof/puzzle/hint.hpp"

#include <algorithm>
#include <bit>
#include <string>
#include <vector>

namespace gridproof {
namespace {

bool is_final(const Solution& solution) {
  return solution.verdict == Verdict::optimal || solution.verdict == Verdict::unsolvable;
}

bool goes_on_from(Moves plan, Moves played) {
  return played.size() < plan.size() && std::ranges::equal(played, plan.first(played.size()));
}

bool is_shorter(const Solution& found, Moves plan, std::size_t played) {
  return has_solution(found.verdict) && played + found.moves.size() < plan.size();
}

/// Puts what is left of a winning plan in the place of a search's own moves, if it has any.
void adopt_rest(const Level& level, Moves plan, std::size_t played, Solution& solution) {
  const Score before = level.replay(plan.first(played), {solution.seed}).score;
  Score rest = level.replay(plan, {solution.seed}).score;
  rest.length -= before.length;
  for (std::size_t i = 0; i < std::min(rest.figures.size(), before.figures.size()); ++i)
    rest.figures[i].value -= before.figures[i].value;
  solution.verdict = Verdict::solved;
  solution.score = std::move(rest);
  solution.moves.assign(plan.begin() + static_cast<std::ptrdiff_t>(played), plan.end());
}

/// A short search still finds the best way where that is easy, as it is near the end.
Solution solve_briefly(const Level& level, SolveOptions options) {
  constexpr std::int64_t kFewStates = 20'000;
  options.limits.states = std::min(kFewStates, options.limits.states.value_or(kFewStates));
  Solution found = level.solve(options);
  if (found.limit == Limit::states) found.limit.reset();
  return found;
}

/// Finds the same hints again in one run after another, with no memory between the runs.
///
/// The first solution that a search comes upon is the same every time. So one that starts after
/// a round number of moves is kept to: from move 0 for good, from move 32 until move 64, from move
/// 48 until move 64, and so on by the lowest set bit. Sooner or later such a stretch is long enough
/// for a whole solution, and only a few starts have to be searched again.
class HintFinder {
 public:
  HintFinder(const Level& level, const SolveOptions& options)
      : level_(level), options_(options), played_(level.spelled_out(options.after)) {}

  Solution run() {
    Solution best = timed(solve_briefly(level_, options_));
    if (is_final(best)) return best;
    const Plan plan = plan_in_force();
    if (plan.moves.empty() || !options_.limits.takes_any)
      best = timed(level_.solve(options_after(played_.size(), 1)));
    if (!plan.moves.empty() && !is_final(best) &&
        (plan.ends_within_stretch || !is_shorter(best, plan.moves, played_.size())))
      adopt_rest(level_, plan.moves, played_.size(), best);
    best.seconds = spent_.count();
    return best;
  }

 private:
  struct Plan {
    std::vector<std::string> moves;  ///< from the start of the level
    bool ends_within_stretch = false;
  };

  /// For a search from the first `count` moves, which ends when `share` of all the time is gone.
  SolveOptions options_after(std::size_t count, double share) const {
    SolveOptions own = options_;
    own.after = Moves(played_).first(count);
    if (own.limits.time) own.limits.time = *own.limits.time * share - spent_;
    return own;
  }

  Solution timed(Solution solution) {
    spent_ += Seconds(solution.seconds);
    return solution;
  }

  /// Of the plans that the player has kept to, the earliest that wins within its stretch, or else
  /// the shortest.
  Plan plan_in_force() {
    constexpr double kShareOfTime = 0.4;
    Plan shortest;
    for (std::size_t start = 0;; start += std::bit_floor(played_.size() - start)) {
      SolveOptions own = options_after(start, kShareOfTime);
      own.limits.takes_any = true;
      const Solution found = timed(level_.solve(own));
      Plan plan{{own.after.begin(), own.after.end()},
                start == 0 || found.moves.size() <= (start & -start)};
      plan.moves.insert(plan.moves.end(), found.moves.begin(), found.moves.end());
      if (goes_on_from(plan.moves, played_)) {
        if (plan.ends_within_stretch) return plan;
        if (shortest.moves.empty() || plan.moves.size() < shortest.moves.size())
          shortest = std::move(plan);
      }
      if (start == played_.size()) return shortest;
    }
  }

  const Level& level_;
  const SolveOptions& options_;
  std::vector<std::string> played_;
  Seconds spent_{};
};

}  // namespace

Solution hint(const Level& level, const SolveOptions& options, Moves plan) {
  if (!goes_on_from(plan, options.after) ||
      level.replay(plan, {.seed = options.seed, .is_strict = true}).status != Status::won)
    return level.solve(options);
  Solution found = solve_briefly(level, options);
  if (found.verdict != Verdict::optimal && !is_shorter(found, plan, options.after.size()))
    adopt_rest(level, plan, options.after.size(), found);
  return found;
}

Solution hint(const Level& level, const SolveOptions& options) {
  return level.has_moves() ? HintFinder(level, options).run() : level.solve(options);
}

std::optional<Refusal> refusal_of_after(const Level& level, const SolveOptions& options) {
  Budget budget(options.limits);
  std::optional<Refusal> refusal;
  run_within_limits(
      [&] { refusal = level.replay(options.after, {options.seed, false, &budget}).refusal; });
  return refusal;
}

}  // namespace gridproof

#include "gridproof/tools/solve/hint.hpp"

namespace gridproof {
namespace {

bool is_final(const Solution& solution) {
  return solution.verdict == Verdict::optimal || solution.verdict == Verdict::unsolvable;
}

bool extends(Moves plan, Moves played) {
  return played.size() < plan.size() && std::ranges::equal(played, plan.first(played.size()));
}

bool is_shorter(const Solution& found, Moves plan, std::size_t played) {
  return has_solution(found.verdict) && played + found.moves.size() < plan.size();
}

/// Replaces a search's moves with the rest of a plan. `total` is the score of the whole plan, and
/// `before` is that of the moves already played.
void adopt(Moves rest, Score total, const Score& before, Solution& solution) {
  total.add(before, -1);
  solution.verdict = Verdict::solved;
  solution.score = std::move(total);
  solution.moves.assign(rest.begin(), rest.end());
}

/// A short search still finds the best moves where that is easy, as it is near the end.
template <class Solve>
Solution solve_briefly(Limits limits, Solve solve) {
  constexpr std::int64_t kFewStates = 20'000;
  limits.states = std::min(kFewStates, limits.states.value_or(kFewStates));
  Solution found = solve(limits);
  if (found.limit == Limit::states) found.limit.reset();
  return found;
}

/// Gives consistent hints from one run to the next, with nothing stored between the runs.
///
/// The first solution that a search finds is the same every time, so a later run can find it again.
/// A solution found after n moves is followed for up to lowbit(n) moves, its window. So one found
/// at move 32 or 48 lasts until move 64, and one found at move 0 never expires. Sooner or later a
/// window is long enough for a whole solution. After 13 moves, the searches from 0, 8, 12 and 13
/// are run.
class HintFinder {
 public:
  HintFinder(const Level& level, const SolveOptions& options)
      : level_(level), options_(options), played_(level.playable().spelled_out(options.after)) {}

  Solution run() {
    Solution best = timed(solve_briefly(options_.limits, [&](const Limits& limits) {
      return level_.solve({limits, options_.solver, options_.after, options_.seed});
    }));
    if (is_final(best)) return best;
    const Candidate plan = current_plan();
    if (plan.moves.empty() || !options_.limits.takes_any) {
      Solution later = timed(level_.solve(options_after(played_.size(), 1)));
      if (later.verdict != Verdict::unknown || !has_solution(best.verdict)) best = std::move(later);
    }
    if (!plan.moves.empty() && !is_final(best) &&
        (plan.ends_within_window || !is_shorter(best, plan.moves, played_.size())))
      adopt(Moves(plan.moves).subspan(played_.size()), score_of(plan.moves), score_of(played_),
            best);
    best.seconds = spent_.count();
    return best;
  }

 private:
  struct Candidate {
    std::vector<std::string> moves;  ///< from the start of the level
    bool ends_within_window = false;
  };

  /// Options for a search after the first `count` moves. It ends once `share` of the time is used.
  SolveOptions options_after(std::size_t count, double share) const {
    SolveOptions own = options_;
    own.after = Moves(played_).first(count);
    if (own.limits.time) own.limits.time = *own.limits.time * share - spent_;
    return own;
  }

  Score score_of(Moves moves) const { return level_.replay(moves, {options_.seed}).score; }

  Solution timed(Solution solution) {
    spent_ += Seconds(solution.seconds);
    return solution;
  }

  /// Of the plans followed so far, the earliest that wins in its window, or else the shortest.
  Candidate current_plan() {
    constexpr double kShareOfTime = 0.4;  // the rest is for the search from the present position
    Candidate shortest;
    for (std::size_t start = 0;; start += std::bit_floor(played_.size() - start)) {
      SolveOptions own = options_after(start, kShareOfTime);
      own.limits.takes_any = true;
      const Solution found = timed(level_.solve(own));
      Candidate plan{{own.after.begin(), own.after.end()},
                     start == 0 || found.moves.size() <= (start & -start)};
      plan.moves.insert(plan.moves.end(), found.moves.begin(), found.moves.end());
      if (extends(plan.moves, played_)) {
        if (plan.ends_within_window) return plan;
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

Solution hint(const Position& here, const Limits& limits, const Plan& plan) {
  if (!extends(plan.moves, here.moves())) return here.solve(limits);
  const Moves rest = Moves(plan.moves).subspan(here.move_count());
  Position end = here;
  if (end.play(rest) || end.status() != Status::won) return here.solve(limits);

  Solution found;
  if (!plan.is_optimal)
    found = solve_briefly(limits, [&](const Limits& brief) { return here.solve(brief); });
  if (found.verdict != Verdict::optimal && !is_shorter(found, plan.moves, here.move_count()))
    adopt(rest, end.score(), here.score(), found);
  // What is left of a best solution is a best continuation, so it needs no search.
  if (plan.is_optimal) {
    found.verdict = Verdict::optimal;
    found.lower_bound = found.score.length;
  }
  return found;
}

Solution hint(const Level& level, const SolveOptions& options) {
  // Plans are compared by their moves.
  return level.has_moves() && options.metric == Metric::moves ? HintFinder(level, options).run()
                                                              : level.solve(options);
}

std::optional<Refusal> refusal_of_after(const Level& level, const SolveOptions& options) {
  Budget budget(options.limits);
  std::optional<Refusal> refusal;
  run_within_limits(
      [&] { refusal = level.replay(options.after, {options.seed, false, &budget}).refusal; });
  return refusal;
}

}  // namespace gridproof

#include "gridproof/app/solve.hpp"

#include "gridproof/tools/solve/hint.hpp"
#include "gridproof/tools/solve/improve.hpp"
#include "gridproof/tools/solve/nearest_miss.hpp"

namespace gridproof::app {
namespace {

Solution interim_solution(const Level& level, MoveList moves, const SolveRequest& request,
                          const Progress& progress) {
  const Replay replay = level.replay(moves, {request.seed});
  if (replay.status != Status::won) throw std::logic_error("the solver's moves do not win");
  Solution solution;
  solution.verdict = Verdict::solved;
  solution.moves = std::move(moves);
  solution.score = replay.score;
  solution.lower_bound = std::min(progress.standing.lower_bound, replay.score.cost(request.metric));
  solution.effort = progress.standing.effort;
  solution.seconds = progress.elapsed.count();
  solution.limit = Limit::cancelled;
  solution.seed = request.seed;
  solution.metric = request.metric;
  return solution;
}

MoveList nearest_miss_after(const Solution& solution, const Level& level, Limits limits) {
  constexpr Seconds kLongest{1};
  const bool has_started = !solution.limit || solution.effort.expanded > 0;
  if (has_solution(solution.verdict) || !has_started) return {};
  limits.time = std::min(kLongest, limits.time.value_or(10 * kLongest) / 10);
  // Several may run at once.
  if (limits.memory) *limits.memory /= 8 * limits.threads;
  return find_nearest_miss(level, limits);
}

}  // namespace

Solution SolveResult::from_the_start() const {
  Solution whole = solution;
  if (!nearest_miss.empty()) whole.moves = nearest_miss;
  whole.moves.insert(whole.moves.begin(), after.begin(), after.end());
  return whole;
}

SolveResult solve(const Document& document, std::size_t index, const SolveRequest& request,
                  Limits limits) {
  if (request.known && (request.after || !request.avoided_rules.empty()))
    throw Unsupported("a solution to improve goes with neither moves made nor a rule to avoid");
  if (request.metric == Metric::pushes && !document.pack.kind->counts_pushes)
    throw Unsupported(std::string(document.pack.kind->name) +
                      " counts no pushes, expected the metric moves");
  std::unique_ptr<const Level> variant;
  for (const int line : request.avoided_rules)
    variant = (variant ? *variant : document.level(index)).scripted().avoiding_rule(line);
  const Level& level = variant ? *variant : document.level(index);

  SolveResult result;
  limits.takes_any = limits.takes_any || request.takes_any;
  if (request.after) {
    result.after = document.moves_in(*request.after);
    const SolveOptions options{limits, request.solver, result.after, request.seed, request.metric};
    result.refusal = refusal_of_after(level, options);
    if (!result.refusal) result.solution = hint(level, options);
    return result;
  }
  result.stored = check_stored_solutions(level);
  if (request.on_solution) {
    limits.on_solution = [&](MoveList moves, const Progress& progress) {
      result.solution = interim_solution(level, std::move(moves), request, progress);
      request.on_solution(result, progress);
    };
  }
  const SolveOptions options{limits, request.solver, {}, request.seed, request.metric};
  if (!request.known) {
    result.solution = level.solve(options);
    if (request.wants_nearest_miss && !variant)
      result.nearest_miss = nearest_miss_after(result.solution, level, limits);
    return result;
  }
  const OfferedSolution known(level, document.moves_in(*request.known), request.seed);
  result.refusal = known.refusal;
  if (!result.refusal) result.solution = improve(level, known, options);
  return result;
}

Card card_of(const Document& document, std::size_t index, const Solution& shown,
             std::string caption, View view) {
  const Level& level = document.level(index);
  return {level.name().empty() ? "Level " + std::to_string(index + 1) : level.name(),
          std::move(caption), level.draw(shown, view), view == View::animation};
}

}  // namespace gridproof::app

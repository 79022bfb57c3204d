#include "gridproof/tools/generate/draft_evaluator.hpp"

#include "gridproof/tools/audit/analysis.hpp"

namespace gridproof {
namespace {

/// Missing par or the kind's options is worse than any number of dead ends or extra solutions.
constexpr std::int64_t kPrimaryMiss = std::int64_t{1} << 32;

/// Grows with a number, about as its logarithm.
std::int64_t magnitude_of(const std::string& decimal) {
  return 9 * (std::ssize(decimal) - 1) + (decimal.front() - '0');
}

}  // namespace

DraftEvaluator::DraftEvaluator(const LevelRequest& request, const Brief& brief,
                               const Limits& limits)
    : request_(request),
      brief_(brief),
      limits_{.memory = limits.memory, .cancelled = limits.cancelled} {}

void DraftEvaluator::check_time() const {
  if (limits_.cancelled != nullptr && *limits_.cancelled) throw LimitReached(Limit::cancelled);
  if (Clock::now() >= deadline_) throw LimitReached(Limit::time);
}

Limits DraftEvaluator::limits() const {
  Limits limits = limits_;
  limits.time = deadline_ - Clock::now();
  limits.work = brief_.work * effort_;
  return limits;
}

Rating DraftEvaluator::rate(DraftPtr draft, Range par, std::int64_t bar) const {
  check_time();
  Rating rating;
  rating.draft = std::move(draft);
  // One block too many is worse than a few moves too few.
  const int shortfall = 8 * rating.draft->shortfall();
  if (shortfall > 0 && kPrimaryMiss + shortfall > bar) return rating;

  const auto level = rating.draft->level({});
  SolveOptions options{limits(), Solver::tuned, {}};
  options.limits.longest = par.max;
  const Solution best = level->solve(options);
  if (best.limit == Limit::memory) throw LimitReached(Limit::memory);
  if (const std::optional<int> found = brief_.par_of(best)) {
    rating.par = *found;
    rating.breadth = best.effort.states;
    const std::int64_t miss = std::int64_t{shortfall} + par.miss(*found);
    rating.miss = miss > 0 ? kPrimaryMiss + miss : secondary_miss(*level, best, rating);
  }
  // This throws if the deadline cut a search short, so that timing never affects a rating.
  check_time();
  return rating;
}

std::int64_t DraftEvaluator::secondary_miss(const Level& level, const Solution& best,
                                            Rating& rating) const {
  if (request_.has_no_dead_ends) {
    const Analysis analysis = analyse(level, {limits()});
    rating.is_too_large = !analysis.is_complete;
    if (rating.is_too_large) return kPrimaryMiss;
    rating.dead_states = analysis.dead_states.value;
    rating.optimal_solutions = analysis.optimal_solutions.value;
  } else if (request_.is_unique) {
    Budget budget(limits());
    const std::optional<std::string> count = count_best_solutions(level, best, budget);
    rating.is_too_large = !count;
    if (!count) return kPrimaryMiss;
    rating.optimal_solutions = *count;
  }
  return magnitude_of(std::to_string(rating.dead_states)) +
         (request_.is_unique ? magnitude_of(rating.optimal_solutions) - 1 : 0);
}

bool DraftEvaluator::is_subtly_unsolvable(const Draft& draft, int par) const {
  const auto level = draft.finished(par)->level({});
  const bool is_subtle = draft.shortfall() == 0 && level->start().lower_bound() != kLost &&
                         level->solve({limits(), Solver::tuned, {}}).verdict == Verdict::unsolvable;
  check_time();
  return is_subtle;
}

}  // namespace gridproof

#include "gridproof/puzzle/make/climber.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace gridproof {

Climber::Climber(const Order& order, const Workshop& workshop, const Limits& limits, int number)
    : order_(order),
      workshop_(workshop),
      brief_(workshop.brief),
      inspector_(order, workshop.brief, limits),
      random_(mix(mix(order.seed) + static_cast<std::uint64_t>(number))) {}

Rating Climber::next(Clock::time_point deadline) {
  if (order_.is_hardest) return hardest(deadline);
  inspector_.set_deadline(deadline);
  while (true) {
    Rating found = climb(start(brief_.par), brief_.par, patience());
    if (!found.is_met()) continue;
    found = vary(std::move(found));
    tidy(found);
    found = order_.is_unsolvable ? break_up(found) : finish(found);
    if (found.is_met()) return found;
  }
}

/// Each attempt is more patient than the last, and allows longer proofs.
int Climber::patience() const { return brief_.patience / 2 * std::min(attempts_ + 1, 200); }

Rating Climber::start(Range par) {
  steps_ = 0;
  inspector_.set_effort(std::bit_width(static_cast<unsigned>(++attempts_)));
  // Par may start too high, and needs to be known to come down.
  for (int tries = 0;; ++tries) {
    constexpr int kPickyTries = 200;
    on_step();
    Rating first =
        inspector_.rate(workshop_.first_draft(random_), tries < kPickyTries ? par : Range{par.min});
    if (first.miss != Rating::kRuledOut)
      return tries < kPickyTries ? first : inspector_.rate(first.draft, par);
  }
}

/// Returns the best draft that it has seen.
Rating Climber::climb(Rating from, Range par, int patience) {
  Rating best = from;
  for (int left = patience;; --left, ++steps_) {
    if (from.miss < nearest_.miss && par.min == brief_.par.min) nearest_ = from;
    if (from.miss < best.miss) left = patience;
    if (from.miss <= best.miss) best = from;
    if (best.is_met() || left == 0) return best;

    on_step();
    inspector_.check_time();
    // Now and then a small step back is allowed, to get off a hill that is too low.
    constexpr int kStepsPerStumble = 40;
    const bool may_stumble = random_.one_in(kStepsPerStumble) && from.miss < Rating::kRuledOut - 2;
    const std::int64_t bar = from.miss + (may_stumble ? 2 : 0);
    if (DraftPtr edited = from.draft->edited(random_)) {
      Rating rating = inspector_.rate(std::move(edited), par, bar);
      if (rating.miss <= bar) from = std::move(rating);
    }
  }
}

/// A climb ends as soon as it is in range, so without this all pars would be the lowest.
Rating Climber::vary(Rating met) {
  const Range range = brief_.par;
  const int aim = range.max == Range::kOpen ? met.par : random_.between(range.min, range.max);
  for (int left = brief_.stirring + (aim > met.par ? steps_ / 2 : 0); left > 0; --left) {
    on_step();
    if (DraftPtr edited = met.draft->edited(random_)) {
      Rating rating = inspector_.rate(std::move(edited), {std::min(met.par, aim), range.max}, 0);
      if (rating.is_met()) met = std::move(rating);
    }
    if (met.par >= aim) left = std::min(left, brief_.stirring);
  }
  return met;
}

Rating Climber::hardest(Clock::time_point deadline) {
  // The rest of the time is for tidying.
  const Clock::time_point now = Clock::now();
  inspector_.set_deadline(now + (deadline - now) / 10 * 8);
  Rating best;
  const auto limit = run_within_limits([&] {
    while (!best.draft || best.par < brief_.par.max) {
      Range par = brief_.par;
      for (Rating found = start(par); (found = climb(found, par, patience())).is_met();) {
        if (!best.draft || found.par > best.par) best = found;
        if (found.par == par.max) break;
        par.min = found.par + 1;
        found = inspector_.rate(found.draft, par);
      }
    }
  });
  if (!best.draft) throw LimitReached(limit.value_or(Limit::time));
  inspector_.set_deadline(deadline);
  inspector_.set_effort(2 * std::bit_width(static_cast<unsigned>(attempts_)));
  run_within_limits([&] { tidy(best); });
  // A finished form is the same puzzle, and there may be no time left to prove it again.
  best.draft = best.draft->finished(best.par);
  return best;
}

/// Takes out each element without which par is the same and the order still met.
void Climber::tidy(Rating& met) const {
  auto removals = met.draft->removals();
  for (std::size_t at = 0, kept = 0; kept < removals.size();) {
    on_step();
    at %= removals.size();
    Rating less = inspector_.rate(removals[at](), {met.par, met.par}, 0);
    if (less.is_met()) {
      met = std::move(less);
      removals = met.draft->removals();
      kept = 0;
    } else {
      ++at;
      ++kept;
    }
  }
}

Rating Climber::finish(const Rating& met) {
  return inspector_.rate(met.draft->finished(met.par), {met.par, met.par}, 0);
}

/// An unsolvable level is worth a look only if it is one edit from a good solvable one.
Rating Climber::break_up(const Rating& met) {
  const DraftPtr whole = met.draft->finished(met.par);
  Rating broken;
  for (int left = patience(); left > 0; --left) {
    on_step();
    broken.draft = whole->edited(random_);
    if (!broken.draft || !inspector_.is_subtly_unsolvable(*broken.draft)) continue;
    broken.draft = broken.draft->finished(met.par);
    broken.miss = 0;
    break;
  }
  return broken;
}

}  // namespace gridproof

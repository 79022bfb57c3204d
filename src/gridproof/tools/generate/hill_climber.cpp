#include "gridproof/tools/generate/hill_climber.hpp"

namespace gridproof {

HillClimber::HillClimber(const LevelRequest& request, const DraftFactory& factory,
                         const Limits& limits, int number)
    : request_(request),
      factory_(factory),
      brief_(factory.brief),
      evaluator_(request, factory.brief, limits),
      random_(mix(mix(request.seed) + static_cast<std::uint64_t>(number))),
      par_(brief_.par) {}

Rating HillClimber::next(Clock::time_point deadline) {
  while (true) {
    evaluator_.set_deadline(deadline);
    Rating found = request_.is_hardest ? hardest(deadline) : meet_request();
    const auto limit = run_within_limits([&] {
      if (!request_.is_hardest && !request_.is_unsolvable) vary(found);
      remove_useless_elements(found);
    });
    if (limit && limit != Limit::time) throw LimitReached(*limit);

    // Finishing can change a draft, so its final form is proved again.
    found.draft = found.draft->finished(found.par);
    evaluator_.set_deadline(Clock::time_point::max());
    if (request_.is_unsolvable || evaluator_.rate(found.draft, {found.par, found.par}).is_met())
      return found;
  }
}

Rating HillClimber::meet_request() {
  while (true) {
    Rating found = climb(start(par_), par_);
    if (request_.is_unsolvable && (found.is_met() || found.miss == Rating::kRuledOut))
      found = make_unsolvable(found);
    if (found.is_met()) return found;
    if (!brief_.is_par_requested && attempts_ > 1) par_.min = std::max(1, par_.min * 7 / 8);
  }
}

Rating HillClimber::hardest(Clock::time_point deadline) {
  // The last quarter of the time is kept for removing useless elements.
  const Clock::time_point now = Clock::now();
  evaluator_.set_deadline(now + (deadline - now) / 4 * 3);
  Rating best;
  const auto limit = run_within_limits([&] {
    while (!best.draft || best.par < par_.max) {
      Range par{brief_.is_par_requested ? par_.min : 1, par_.max};
      for (Rating found = climb(start(par), par); found.is_met();) {
        if (!best.draft || found.par > best.par) best = found;
        if (found.par == par.max) break;
        par.min = found.par + 1;
        found = climb(evaluator_.rate(found.draft, par), par);
      }
    }
  });
  if (!best.draft || limit == Limit::cancelled) throw LimitReached(limit.value_or(Limit::time));
  evaluator_.set_deadline(deadline);
  return best;
}

/// Each attempt allows more edits without progress than the last.
int HillClimber::patience() const { return brief_.patience / 2 * std::min(attempts_ + 1, 200); }

/// A random draft, with a solution if one turns up.
Rating HillClimber::start(Range par) {
  constexpr int kTries = 300;
  steps_ = 0;
  evaluator_.set_effort(std::bit_width(static_cast<unsigned>(++attempts_)));
  Rating first;
  for (int tries = 0; tries < kTries && first.miss == Rating::kRuledOut; ++tries) {
    on_step();
    first = evaluator_.rate(factory_.first_draft(random_), par);
  }
  return first;
}

/// Returns the best draft that it has seen.
Rating HillClimber::climb(Rating from, Range par) {
  Rating best = from;
  for (int left = patience();; --left, ++steps_) {
    if (from.miss < nearest_.miss || !nearest_.draft) nearest_ = from;
    if (from.miss < best.miss) left = patience();
    if (from.miss <= best.miss) best = from;
    if (best.is_met() || left == 0) return best;

    on_step();
    evaluator_.check_time();
    // Now and then a slightly worse draft is accepted, to escape a local optimum.
    constexpr int kStepsPerWorsening = 40;
    const bool may_worsen = random_.one_in(kStepsPerWorsening) && from.miss != Rating::kRuledOut;
    const std::int64_t bar = from.miss + (may_worsen ? 2 : 0);
    if (DraftPtr edited = from.draft->edited(random_)) {
      Rating rating = evaluator_.rate(std::move(edited), par, bar);
      if (rating.miss <= bar) from = std::move(rating);
    }
  }
}

/// A climb stops once par is in range, so without more edits all levels would have the lowest par.
void HillClimber::vary(Rating& met) {
  const int target = par_.max == Range::kOpen ? met.par : random_.between(par_.min, par_.max);
  const auto try_edit = [&](Range par, std::uint64_t breadth) {
    on_step();
    DraftPtr edited = met.draft->edited(random_);
    Rating rating = edited ? evaluator_.rate(std::move(edited), par, 0) : Rating();
    if (rating.is_met() && rating.breadth >= breadth) met = std::move(rating);
  };
  for (int left = steps_ / 2; left > 0 && met.par < target; --left)
    try_edit({met.par, par_.max}, 0);
  for (int left = brief_.stirring; left > 0; --left) try_edit({met.par, met.par}, met.breadth);
}

/// An unsolvable level is most interesting if it is one edit away from a good solvable one.
Rating HillClimber::make_unsolvable(const Rating& solvable) {
  Rating unsolvable;
  unsolvable.par = std::max(solvable.par, par_.min);
  for (int left = patience(); left > 0 && !unsolvable.is_met(); --left) {
    on_step();
    unsolvable.draft = solvable.draft->edited(random_);
    if (unsolvable.draft && evaluator_.is_subtly_unsolvable(*unsolvable.draft, unsolvable.par))
      unsolvable.miss = 0;
  }
  return unsolvable;
}

/// Removes each element without which par is the same and the request is still met.
void HillClimber::remove_useless_elements(Rating& met) const {
  for (bool has_changed = true; std::exchange(has_changed, false);) {
    const std::vector<Draft::Remover> removers = met.draft->removers();
    for (std::size_t index = removers.size(); index-- > 0;) {
      on_step();
      DraftPtr less = removers[index](*met.draft);
      if (!less) continue;
      const bool is_as_good = request_.is_unsolvable
                                  ? evaluator_.is_subtly_unsolvable(*less, met.par)
                                  : evaluator_.rate(less, {met.par, met.par}, 0).is_met();
      if (is_as_good) met.draft = std::move(less);
      has_changed |= is_as_good;
    }
  }
  met.is_tidy = true;
}

}  // namespace gridproof

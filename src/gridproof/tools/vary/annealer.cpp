#include "gridproof/tools/vary/annealer.hpp"

#include <bit>
#include <cmath>
#include <cstdlib>

namespace gridproof {
void Annealer::advance(std::int64_t work, std::int64_t most_work) {
  for (const std::int64_t end = appraiser_.work() + work; appraiser_.work() < end;) {
    DraftPtr draft = edited();
    if (!draft) continue;
    // More actions never make up for a much shorter solution.
    const int least_par = current_.is_met() && !changes_once_ ? current_.par * 2 / 3 : 1;
    static const int kGrow = knob("GROW", 5), kAdd = knob("ADD", 1000);
    appraiser_.set_most_work(current_.is_proved() ? std::min(most_work, kGrow * current_.work / 4 + kAdd) : most_work);
    Candidate next = appraiser_.appraise(std::move(draft), {least_par, appraiser_.request().length.max}, current_.work);
    if (!best_.beats(next)) best_ = next;
    if (changes_once_) continue;
    if (accepts(next)) current_ = std::move(next);
    // With no solution to steer by, the edits would only wander away from the level.
    if (!current_.is_proved() && random_.one_in(8)) current_ = origin_;
  }
}

/// Makes one edit, or a few, since some changes only work together. Par cannot rise while the old
/// solution wins, and a replay is far cheaper than a search. So it mostly goes on until that fails.
DraftPtr Annealer::edited() {
  static const int more = knob("MORE", 3), kPct = knob("BREAK", 85), kKeep = knob("KEEP", 2), kTries = knob("TRIES", 20);
  const bool must_break = !changes_once_ && !current_.moves.empty() && random_.below(100) < kPct;
  DraftPtr base = current_.draft;
  for (int tries = 1;; ++tries) {
    DraftPtr draft = base;
    do {
      DraftPtr next = draft->edited(random_);
      if (appraiser_.is_allowed(next.get())) draft = std::move(next);
    } while (!changes_once_ && random_.one_in(more));
    if (!must_break || tries == kTries) return draft != current_.draft ? draft : nullptr;
    if (draft == base) continue;
    if (!appraiser_.is_won_by(*draft, current_.moves)) return draft;
    if (random_.one_in(kKeep)) base = std::move(draft);
  }
}

bool Annealer::accepts(const Candidate& next) {
  if (next.miss != current_.miss || !next.is_proved()) return next.miss <= current_.miss;
  // Each further loss of this share of the merit halves the chance. Integers make it the same on
  // every platform.
  const int halvings = std::countr_zero(random_.next());
  static const int kSize = knob("SIZE", 12), kFree = knob("FREE", 500);
  const auto worth = [](const Candidate& c) { return std::log2(c.merit() + 10.0) * 0.693 - kSize / 100.0 * std::log2(c.work + kFree); };
  return (worth(current_) - worth(next)) * coolness_ <= halvings + 0.5;
}

}  // namespace gridproof

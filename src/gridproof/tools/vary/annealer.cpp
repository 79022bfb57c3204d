#include "gridproof/tools/vary/annealer.hpp"

#include <bit>
#include <cstdlib>

namespace gridproof {
inline int knob(const char* name, int usual) {
  const char* v = std::getenv(name);
  return v ? std::atoi(v) : usual;
}

void Annealer::advance(std::int64_t work) {
  for (const std::int64_t end = appraiser_.work() + work; appraiser_.work() < end;) {
    DraftPtr draft = edited();
    if (!draft) continue;
    // More actions never make up for a much shorter solution.
    const int least_par = current_.is_met() && !changes_once_ ? current_.par * 2 / 3 : 1;
    Candidate next = appraiser_.appraise(std::move(draft), least_par);
    if (!best_.beats(next)) best_ = next;
    if (changes_once_) continue;
    if (accepts(next)) current_ = std::move(next);
    // With no solution to steer by, the edits would only wander away from the level.
    if (!current_.is_proved() && random_.one_in(8)) current_ = origin_;
  }
}

/// Makes one edit, or a few, since some changes only work together.
DraftPtr Annealer::edited() {
  static const int more = knob("MORE", 3);
  DraftPtr draft = current_.draft;
  do {
    DraftPtr next = draft->edited(random_);
    if (appraiser_.is_allowed(next.get())) draft = std::move(next);
  } while (!changes_once_ && random_.one_in(more));
  return draft != current_.draft ? draft : nullptr;
}

bool Annealer::accepts(const Candidate& next) {
  if (next.miss != current_.miss || !next.is_proved()) return next.miss <= current_.miss;
  // Each further loss of this share of the merit halves the chance. Integers make it the same on
  // every platform.
  static const int kShare = knob("SHARE", 30);
  const int halvings = std::countr_zero(random_.next());
  return (current_.merit() - next.merit()) * kShare <= halvings * (current_.merit() + kShare / 2);
}

}  // namespace gridproof

#include "gridproof/tools/vary/annealer.hpp"

#include <algorithm>
#include <bit>

namespace gridproof {
namespace {

constexpr int kFractionBits = 16;

/// The logarithm of a positive number to base 2, in fixed point. Unlike `std::log2`, it is the same
/// on every platform.
std::int64_t fixed_log2(std::uint64_t number) {
  const auto whole = static_cast<int>(std::bit_width(number)) - 1;
  std::int64_t log = whole;
  // Squaring a mantissa, here with 31 bits after the point, doubles its logarithm.
  std::uint64_t mantissa = number << (63 - whole) >> 32;
  for (int done = 0; done < kFractionBits; ++done) {
    mantissa = mantissa * mantissa >> 31;
    const auto carry = static_cast<int>(mantissa >> 32);
    log = 2 * log + carry;
    mantissa >>= carry;
  }
  return log;
}

}  // namespace

void Annealer::advance(std::int64_t work, std::int64_t most_work) {
  for (const std::int64_t end = appraiser_.work() + work; appraiser_.work() < end;) {
    DraftPtr draft = edited();
    if (!draft) continue;
    // More actions seldom make up for a much shorter solution, or a gain for a much larger search.
    const int least_par = current_.is_met() && climbs() ? current_.par * 2 / 3 : 1;
    static const int kGrow = knob("GROW", 5), kAdd = knob("ADD", 1000);
    const std::int64_t fair_work = current_.work * kGrow / 4 + kAdd;
    appraiser_.set_most_work(current_.is_proved() && climbs() ? std::min(most_work, fair_work) : most_work);
    Candidate next = appraiser_.appraise(std::move(draft), {least_par, appraiser_.request().length.max}, current_.work);
    if (!best_.beats(next, ranking())) best_ = next;
    if (!climbs()) continue;
    if (accepts(next)) current_ = std::move(next);
    // With no solution to steer by, the edits would only wander away from the level.
    if (!current_.is_proved() && random_.one_in(8)) current_ = origin_;
  }
}

/// Makes one edit, or a few, since some changes only work together. Par cannot rise while the old
/// solution wins, and a replay is far cheaper than a search. So it mostly goes on until that fails.
DraftPtr Annealer::edited() {
  static const int more = knob("MORE", 3), kPct = knob("BREAK", 85), kKeep = knob("KEEP", 2), kTries = knob("TRIES", 20);
  const bool must_break = climbs() && !current_.moves.empty() && random_.below(100) < kPct;
  DraftPtr base = current_.draft;
  for (int tries = 1;; ++tries) {
    DraftPtr draft = base;
    do {
      DraftPtr next = draft->edited(random_);
      if (appraiser_.is_allowed(next.get())) draft = std::move(next);
    } while (climbs() && random_.one_in(more));
    if (!must_break || tries == kTries) return draft != current_.draft ? draft : nullptr;
    if (draft == base) continue;
    if (!appraiser_.is_won_by(*draft, current_.moves)) return draft;
    if (random_.one_in(kKeep)) base = std::move(draft);
  }
}

/// In hundredths, of the natural logarithm of the merit, and in fixed point. The constants keep the
/// first steps of a tiny level from counting as huge ones.
std::int64_t Annealer::worth_of(const Candidate& candidate) const {
  static const int kFree = knob("FREE", 500);
  return 69 * fixed_log2(candidate.merit(ranking()) + 10) -
         settings_.size_penalty * fixed_log2(candidate.work + kFree);
}

bool Annealer::accepts(const Candidate& next) {
  if (next.miss != current_.miss || !next.is_proved()) return next.miss <= current_.miss;
  const std::int64_t loss = (worth_of(current_) - worth_of(next)) * settings_.coldness / 100;
  // The exponential distribution: each further unit is half as likely to be reached.
  return loss <= (std::int64_t{32} << kFractionBits) - fixed_log2((random_.next() >> 32) + 1);
}

}  // namespace gridproof

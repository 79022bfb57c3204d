#include "gridproof/tools/vary/annealer.hpp"

#include <algorithm>
#include <bit>
#include <ranges>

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
    DraftPtr draft = next_draft();
    if (!draft) continue;
    Candidate next = appraise(std::move(draft), most_work);
    if (!best_.beats(next, ranking_)) best_ = next;
    if (!climbs()) continue;
    if (accepts(next)) current_ = std::move(next);
    // With no solution to steer by, the edits would only wander away from the level.
    if (!current_.is_proved() && random_.one_in(8)) current_ = origin_;
  }
}

/// Makes one edit, or a few, since some changes only work together. Returns null if none is
/// allowed.
DraftPtr Annealer::edited() {
  DraftPtr draft;
  do {
    DraftPtr next = (draft ? draft : current_.draft)->edited(random_);
    if (appraiser_.is_allowed(next.get())) draft = std::move(next);
  } while (climbs() && random_.one_in(6));
  return draft;
}

/// Takes out a random share of the objects. Single edits seldom make a hard level easy to prove.
DraftPtr Annealer::thinned() {
  const std::vector<Draft::Remover> removers = current_.draft->removers();
  const int odds = 1 << random_.between(1, 4);
  DraftPtr draft;
  for (const Draft::Remover& remover : removers | std::views::reverse) {
    if (!random_.one_in(odds)) continue;
    DraftPtr less = remover(draft ? *draft : *current_.draft);
    if (appraiser_.is_allowed(less.get())) draft = std::move(less);
  }
  return draft ? draft : edited();
}

/// Par cannot rise while the old solution wins, and a replay is far cheaper than a search. So this
/// mostly looks for an edit that spoils the solution. The others prepare later gains.
DraftPtr Annealer::next_draft() {
  constexpr int kMostTries = 20;
  constexpr std::int64_t kMuchWork = 5000;
  const bool is_too_hard = !current_.is_proved() || current_.work > kMuchWork;
  if (is_too_hard && climbs() && !appraiser_.request().change_rules && random_.one_in(3))
    return thinned();
  const bool takes_any = !climbs() || current_.moves.empty() || random_.one_in(7);
  for (int tries = 1;; ++tries) {
    DraftPtr draft = edited();
    if (takes_any || tries == kMostTries ||
        (draft && !appraiser_.is_won_by(*draft, current_.moves)))
      return draft;
  }
}

/// It gives up early on a draft that is much shorter or much harder to prove than the current one,
/// since that would seldom be accepted.
Candidate Annealer::appraise(DraftPtr draft, std::int64_t most_work) {
  Range wanted{1, appraiser_.request().length.max};
  if (climbs() && current_.is_met()) wanted.min = current_.par * 2 / 3;
  if (climbs() && current_.is_proved())
    most_work = std::min(most_work, current_.work * 5 / 4 + 1000);
  appraiser_.set_most_work(most_work);
  return appraiser_.appraise(std::move(draft), wanted, current_.work);
}

/// To double the work of a proof, an edit must gain about an eighth in merit. Otherwise levels grow
/// until few can be tried.
std::int64_t Annealer::worth_of(const Candidate& candidate) const {
  constexpr std::int64_t kFreeWork = 300;
  // This keeps the first steps of a tiny level from counting as huge ones.
  constexpr int kBaseMerit = 20;
  return 70 * fixed_log2(candidate.merit(ranking_) + kBaseMerit) -
         12 * fixed_log2(std::max(candidate.work, kFreeWork));
}

bool Annealer::accepts(const Candidate& next) {
  if (next.miss != current_.miss || !next.is_proved()) return next.miss <= current_.miss;
  // This is exponentially distributed: each further 1 is half as likely to be reached.
  const std::int64_t luck = (32 << kFractionBits) - fixed_log2((random_.next() >> 32) + 1);
  const bool is_kept =
      worth_of(current_) - worth_of(next) <= (temperature_ * luck >> kFractionBits);
  if (next.merit(ranking_) < current_.merit(ranking_)) adapt_temperature(is_kept);
  return is_kept;
}

/// In a maze a typical loss is two moves, and among crates it is dozens. So no one temperature
/// suits all games, and this steers it until about one loss in sixty is kept.
void Annealer::adapt_temperature(bool has_kept_a_loss) {
  temperature_ += has_kept_a_loss ? -temperature_ / 9 : temperature_ / 512;
  temperature_ = std::clamp<std::int64_t>(temperature_, 1 << 10, 1 << 20);
}

}  // namespace gridproof

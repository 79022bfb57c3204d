#include "gridproof/tools/vary/population.hpp"

#include <algorithm>
#include <bit>
#include <span>

namespace gridproof {

Population::Population(const Appraiser& appraiser, const Candidate& origin, std::uint64_t seed)
    : origin_(origin), random_(seed) {
  annealers_.reserve(kSize);
  for (const Ranking ranking : kRankings)
    annealers_.emplace_back(appraiser, origin, ranking, random_.next());
}

void Population::advance(Workers& workers, Appraiser::Clock::time_point deadline,
                         std::int64_t work_left) {
  constexpr std::int64_t kLeastPerRound = 4000;
  const std::int64_t most = most_work_for_one();
  // Longer rounds let an annealer stray further from the best before it is called back.
  const std::int64_t share = std::max({kLeastPerRound, most, work() / kSize / 30});
  const std::int64_t quota = std::min(share, std::max<std::int64_t>(work_left, 0) / kSize + 1);
  workers.run(kSize, [&](int task, int) {
    annealers_[task].appraiser().set_limits(deadline, most);
    annealers_[task].advance(quota, most);
  });
}

std::vector<Candidate> Population::take_best() {
  std::vector<Candidate> best;
  best.reserve(kSize);
  for (Annealer& annealer : annealers_) best.push_back(annealer.take_best());
  return best;
}

/// Half of the annealers that lag behind go on from one of the best candidates in their ranking.
/// But if the latter half of the search has set no record, they may all be on the same low hill.
/// Two then start afresh, and are left alone until there is a new record.
void Population::regroup(const Shortlist& best) {
  constexpr std::int64_t kLeastPatience = 200'000;
  const std::vector<Candidate>& longest = best.members(Ranking::by_length);
  if (longest.empty()) return;
  if (longest.front().beats(record_, Ranking::by_length)) {
    record_ = longest.front();
    next_fresh_start_ = 2 * work() + kLeastPatience;
    followers_ = kSize;
  } else if (work() > next_fresh_start_) {
    next_fresh_start_ = work() * 3 / 2;
    followers_ = kSize - 2;
    for (Annealer& annealer : std::span(annealers_).subspan(followers_)) annealer.jump_to(origin_);
  }
  for (Annealer& annealer : std::span(annealers_).first(followers_)) {
    const std::vector<Candidate>& leaders = best.members(annealer.ranking());
    if (!leaders.front().beats(annealer.current(), annealer.ranking()) || random_.one_in(2))
      continue;
    // Each place is half as likely as the one before.
    annealer.jump_to(leaders[std::countr_zero(random_.next()) % leaders.size()]);
  }
}

std::int64_t Population::most_work_for_one() const {
  constexpr std::int64_t kLeast = 3000;
  constexpr int kShare = 400;
  constexpr std::int64_t kMostForOrigin = 200'000;
  return std::max({kLeast, work() / kShare, std::min(2 * origin_.work, kMostForOrigin)});
}

std::int64_t Population::work() const {
  std::int64_t sum = 0;
  for (const Annealer& annealer : annealers_) sum += annealer.appraiser().work();
  return sum;
}

std::int64_t Population::drafts() const {
  std::int64_t sum = 0;
  for (const Annealer& annealer : annealers_) sum += annealer.appraiser().drafts();
  return sum;
}

}  // namespace gridproof

#include "gridproof/tools/vary/vary.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <bit>
#include <set>

#include "gridproof/base/text.hpp"
#include "gridproof/search/parallel/workers.hpp"
#include "gridproof/tools/vary/annealer.hpp"
#include "gridproof/tools/vary/shortlist.hpp"

namespace gridproof {
namespace {

/// Runs a fixed number of annealers in rounds of counted work. They share their best candidates
/// only between rounds. So no result depends on the threads or their timing.
class VariationSearch {
 public:
  VariationSearch(const Origin& origin, const VariationRequest& request, const Limits& limits,
                  const VariationListener& listener)
      : origin_(origin),
        request_(request),
        limits_(limits),
        listener_(listener),
        random_(request.seed),
        workers_(std::min(limits.threads, kAnnealers)),
        best_(request.count, origin.is_fixed.size()),
        tidied_(request.count, origin.is_fixed.size()) {
    limits_.memory = (limits.memory ? *limits.memory : default_memory_limit()) /
                     std::min(limits.threads, kAnnealers);
  }

  Variations run() && {
    // What a designer's own rules have made is left as it is, unless the request says otherwise.
    const bool is_tidied = request_.is_tidy || !request_.change_rules;
    // The last part of the limits is kept for tidying.
    const int percent = request_.is_tidy ? 75 : 92;
    standings_.limit = run_within_limits([&] {
      start();
      climb(percent);
    });
    if (standings_.limit != Limit::cancelled && is_tidied) run_within_limits([&] { tidy(100); });
    report(true);
    return std::move(standings_);
  }

 private:
  using Clock = Appraiser::Clock;

  static constexpr std::array kRankings{Ranking::by_length, Ranking::by_length, Ranking::by_length,
                                        Ranking::by_actions};
  static constexpr int kAnnealers = kRankings.size();

  Clock::time_point deadline_at(int percent) const {
    constexpr Seconds kYear{3.2e7};
    const Seconds time = std::min(limits_.time.value_or(kYear), kYear) * percent / 100;
    return started_ + std::chrono::duration_cast<Clock::duration>(time);
  }

  std::int64_t work() const {
    std::int64_t sum = 0;
    for (const Annealer& annealer : annealers_) sum += annealer.appraiser().work();
    return sum;
  }

  /// Larger levels would slow the climb, so they are allowed only as the search goes on.
  std::int64_t most_work_for_one() const {
    constexpr std::int64_t kLeast = 3000;
    constexpr int kShare = 400;
    constexpr std::int64_t kMostForOriginal = 200'000;
    return std::max({kLeast, work() / kShare, std::min(2 * original_.work, kMostForOriginal)});
  }

  void start() {
    constexpr std::int64_t kMostWork = 2'000'000;
    original_.draft = origin_.factory.first_draft(random_);
    pieces_ = original_.draft->pieces();
    Appraiser appraiser(request_, origin_, pieces_, limits_);
    check_request(appraiser);
    appraiser.set_limits(deadline_at(25), std::min(kMostWork, limits_.states.value_or(kMostWork)));
    // A level that is too long for the request, or too hard to prove, is still a good start.
    run_within_limits([&] { original_ = appraiser.appraise(original_.draft, {}); });
    if (original_.is_proved()) standings_.original = presented(original_);
    annealers_.reserve(kAnnealers);
    for (const Ranking ranking : kRankings)
      annealers_.emplace_back(appraiser, original_, ranking, random_.next());
  }

  void check_request(Appraiser appraiser) {
    constexpr int kTries = 20'000;
    const auto level = original_.draft->level({});
    if (request_.is_unique) level->explorable();  // throws for a level with no moves
    for (const int line : request_.needed_rules) level->scripted().avoiding_rule(line);
    appraiser.set_limits(deadline_at(100), 0);
    for (int tries = 0; tries < kTries; ++tries) {
      const DraftPtr edited = original_.draft->edited(random_);
      if (appraiser.is_allowed(edited.get()) && edited->pieces() != pieces_) return;
    }
    throw Unsupported(
        "no change to this level is possible, outside its frame and its locked cells, with the "
        "objects that may change and the symbols of its legend");
  }

  void climb(int percent) {
    constexpr std::int64_t kLeastPerRound = 4000;
    const std::int64_t end = limits_.states ? *limits_.states / 100 * percent : INT64_MAX;
    for (std::int64_t latest_gain = 0; !is_spent(latest_gain);) {
      if (work() >= end && !best_.members(Ranking::by_length).empty())
        throw LimitReached(Limit::states);
      if (work() >= limits_.states.value_or(INT64_MAX)) throw LimitReached(Limit::states);
      const std::int64_t most = most_work_for_one();
      // Longer rounds let an annealer stray further from the best before it is called back.
      const std::int64_t share = std::max({kLeastPerRound, most, work() / kAnnealers / 30});
      const std::int64_t quota =
          std::min(share, std::max<std::int64_t>(end - work(), 0) / kAnnealers + 1);
      const auto limit = run_within_limits([&] {
        workers_.run(kAnnealers, [&](int task, int) {
          annealers_[task].appraiser().set_limits(deadline_at(percent), most);
          annealers_[task].advance(quota, most);
        });
      });
      const bool has_news = collect();
      if (has_news) latest_gain = work();
      if (limit) throw LimitReached(*limit);
      // Results must be ready at any time, but tidying each one would take too long.
      const bool tidies = request_.is_tidy && 5 * tidying_work_ < work();
      report((tidies && tidy(percent)) || (has_news && !request_.is_tidy));
      if (!request_.changes_once) restart_laggards();
    }
  }

  /// With a longest length, there comes a point at which nothing more is gained.
  bool is_spent(std::int64_t latest_gain) const {
    constexpr std::int64_t kLeastPatience = 1'000'000;
    return request_.length.max != Range::kOpen && std::ssize(standings_.levels) == request_.count &&
           work() > 2 * latest_gain + kLeastPatience;
  }

  /// Returns whether the shortlist has changed.
  bool collect() {
    bool has_news = false;
    for (Annealer& annealer : annealers_) has_news |= offer(annealer.take_best(), best_);
    return has_news;
  }

  bool offer(const Candidate& candidate, Shortlist& list) const {
    const bool is_original = original_.is_proved() && candidate.is_proved() &&
                             candidate.par == original_.par &&
                             are_alike(candidate, original_, origin_.is_fixed.size());
    return !is_original && list.offer(candidate);
  }

  /// Half of the annealers that lag behind go on from one of the best candidates in their ranking.
  void restart_laggards() {
    for (Annealer& annealer : annealers_) {
      const Ranking ranking = annealer.ranking();
      const std::vector<Candidate>& best = best_.members(ranking);
      if (best.empty()) return;
      if (!best.front().beats(annealer.current(), ranking) || random_.one_in(2)) continue;
      // Each place is half as likely as the one before.
      annealer.jump_to(best[std::countr_zero(random_.next()) % best.size()]);
    }
  }

  /// Tidies the finalists that have not been tidied. Returns whether the results have changed.
  bool tidy(int percent) {
    std::vector<Candidate> open = best_.finalists();
    std::erase_if(open,
                  [&](const Candidate& finalist) { return !seen_.insert(finalist.draft).second; });
    std::vector<Appraiser> appraisers(open.size(), {request_, origin_, pieces_, limits_});
    std::vector<std::uint8_t> is_tidy(open.size());
    const std::int64_t most = most_work_for_one() * (request_.is_tidy ? 20 : 2);
    for (Appraiser& appraiser : appraisers) appraiser.set_limits(deadline_at(percent), most);
    const auto limit = run_within_limits([&] {
      if (!request_.is_tidy) {
        workers_.run(static_cast<int>(open.size()),
                     [&](int task, int) { appraisers[task].undo_idle_changes(open[task]); });
      }
      workers_.run(static_cast<int>(open.size()), [&](int task, int) {
        is_tidy[task] = appraisers[task].tidy(open[task]) ? 1 : 0;
      });
    });
    bool has_news = false;
    for (std::size_t task = 0; task < open.size(); ++task) {
      tidying_work_ += appraisers[task].work();
      if (is_tidy[task] != 0 || !request_.is_tidy) has_news |= offer(open[task], tidied_);
    }
    if (!limit) return has_news;
    seen_.clear();
    throw LimitReached(*limit);
  }

  VariedLevel presented(const Candidate& candidate) const {
    std::string name = fmt::format("{} {}", origin_.factory.brief.par_name, candidate.par);
    if (!candidate.moves.empty()) name += ", " + counted(candidate.actions, "action");
    return {candidate.draft->finished(candidate.par)->level(std::move(name)), candidate.par,
            candidate.actions, candidate.moves};
  }

  void report(bool has_news) {
    if (has_news) {
      // A tidied candidate is offered first, and so is not replaced by its untidy self.
      Shortlist results = tidied_;
      if (!request_.is_tidy) {
        for (const Candidate& finalist : best_.finalists()) results.offer(finalist);
      }
      standings_.levels.clear();
      for (const Candidate& finalist : results.finalists())
        standings_.levels.push_back(presented(finalist));
      std::ranges::stable_sort(standings_.levels, std::greater(), &VariedLevel::par);
    }
    standings_.candidates = 0;
    for (const Annealer& annealer : annealers_)
      standings_.candidates += annealer.appraiser().drafts();
    standings_.elapsed = Clock::now() - started_;
    if (listener_) listener_(standings_, has_news);
  }

  const Origin& origin_;
  const VariationRequest& request_;
  Limits limits_;
  const VariationListener& listener_;
  Clock::time_point started_ = Clock::now();
  Random random_;
  Workers workers_;

  Candidate original_;
  Pieces pieces_;  // of the original
  std::vector<Annealer> annealers_;
  Shortlist best_;
  Shortlist tidied_;
  std::set<DraftPtr> seen_;  // by `tidy`
  std::int64_t tidying_work_ = 0;
  Variations standings_;
};

}  // namespace

std::string summary_of(const Variations& variations) {
  const auto& original = variations.original;
  return fmt::format("{} of {} in {:.1f} s; the level itself {}",
                     counted(std::ssize(variations.levels), "variation"),
                     counted(variations.candidates, "candidate"), variations.elapsed.count(),
                     original ? "has " + original->level->name() : "has no proved par");
}

Variations find_variations(const Origin& origin, const VariationRequest& request,
                           const Limits& limits, const VariationListener& listener) {
  require(limits.time || limits.states, "a search for variations needs a limit");
  require(request.length.max > 0, "a level takes at least one move");
  return VariationSearch(origin, request, limits, listener).run();
}

}  // namespace gridproof

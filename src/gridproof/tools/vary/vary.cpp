#include "gridproof/tools/vary/vary.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "gridproof/base/text.hpp"
#include "gridproof/tools/vary/population.hpp"

namespace gridproof {
namespace {

/// Climbs from the level, tidies the best that it finds, and reports them.
class VariationSearch {
 public:
  VariationSearch(const Origin& origin, const VariationRequest& request, const Limits& limits,
                  const VariationListener& listener)
      : origin_(origin),
        request_(request),
        limits_(limits),
        listener_(listener),
        random_(request.seed),
        workers_(std::min(limits.threads, Population::kSize)),
        best_(request.count, origin.is_fixed.size()),
        tidied_(request.count, origin.is_fixed.size()) {
    limits_.memory = (limits.memory ? *limits.memory : default_memory_limit()) /
                     std::min(limits.threads, Population::kSize);
    original_.draft = origin.factory.first_draft(random_);
    pieces_ = original_.draft->pieces();
  }

  Variations run() && {
    standings_.limit = run_within_limits([&] {
      check_request();
      appraise_original();
    });
    Population population(new_appraiser(), original_, random_.next());
    // The last part of the limits is kept for tidying.
    if (!standings_.limit)
      standings_.limit = run_within_limits([&] { climb(population, request_.is_tidy ? 75 : 92); });
    // What a designer's own rules have made is left as it is, unless the request says otherwise.
    if (standings_.limit != Limit::cancelled && (request_.is_tidy || !request_.change_rules))
      run_within_limits([&] { tidy(100, population.most_work_for_one()); });
    report(true);
    return std::move(standings_);
  }

 private:
  using Clock = Appraiser::Clock;

  Appraiser new_appraiser() const { return {request_, origin_, pieces_, limits_}; }

  Clock::time_point deadline_at(int percent) const {
    constexpr Seconds kYear{3.2e7};
    const Seconds time = std::min(limits_.time.value_or(kYear), kYear) * percent / 100;
    return started_ + std::chrono::duration_cast<Clock::duration>(time);
  }

  void check_request() {
    constexpr int kTries = 20'000;
    const auto level = original_.draft->level({});
    if (request_.is_unique) level->explorable();  // throws for a level with no moves
    for (const int line : request_.needed_rules) level->scripted().avoiding_rule(line);
    Appraiser appraiser = new_appraiser();
    appraiser.set_limits(deadline_at(100), 0);
    for (int tries = 0; tries < kTries; ++tries) {
      const DraftPtr edited = original_.draft->edited(random_);
      if (appraiser.is_allowed(edited.get()) && edited->pieces() != pieces_) return;
    }
    throw Unsupported(
        "no change to this level is possible: outside its frame and its locked cells, it has "
        "nothing that may change, or no room for a change");
  }

  /// A level that is too long for the request, or too hard to prove, is still a good start.
  void appraise_original() {
    constexpr std::int64_t kMostWork = 2'000'000;
    Appraiser appraiser = new_appraiser();
    appraiser.set_limits(deadline_at(25), std::min(kMostWork, limits_.states.value_or(kMostWork)));
    run_within_limits([&] { original_ = appraiser.appraise(original_.draft, {}); });
    if (original_.is_proved()) standings_.original = presented(original_);
  }

  void climb(Population& population, int percent) {
    const std::int64_t all_work = limits_.states.value_or(INT64_MAX);
    for (std::int64_t latest_gain = 0; !is_spent(population.work(), latest_gain);) {
      // With nothing to tidy, the climb may as well go on.
      const std::int64_t end =
          best_.members(Ranking::by_length).empty() ? all_work : all_work / 100 * percent;
      if (population.work() >= end) throw LimitReached(Limit::states);
      const auto limit = run_within_limits(
          [&] { population.advance(workers_, deadline_at(percent), end - population.work()); });
      standings_.candidates = population.drafts();
      bool has_news = false;
      for (const Candidate& candidate : population.take_best()) has_news |= offer(candidate, best_);
      if (has_news) latest_gain = population.work();
      if (limit) throw LimitReached(*limit);
      // Results must be ready at any time, but tidying each one would take too long.
      if (request_.is_tidy)
        has_news =
            5 * tidying_work_ < population.work() && tidy(percent, population.most_work_for_one());
      report(has_news);
      if (!request_.changes_once) population.regroup(best_);
    }
  }

  /// With a longest length, there comes a point at which nothing more is gained.
  bool is_spent(std::int64_t work, std::int64_t latest_gain) const {
    constexpr std::int64_t kLeastPatience = 1'000'000;
    return request_.length.max != Range::kOpen && std::ssize(standings_.levels) == request_.count &&
           work > 2 * latest_gain + kLeastPatience;
  }

  bool offer(const Candidate& candidate, Shortlist& list) const {
    const bool is_original = original_.is_proved() && candidate.is_proved() &&
                             candidate.par == original_.par &&
                             are_alike(candidate, original_, origin_.is_fixed.size());
    return !is_original && list.offer(candidate);
  }

  /// Tidies the finalists that have not been tidied. Returns whether the results have changed.
  bool tidy(int percent, std::int64_t usual_work) {
    std::vector<Candidate> open = best_.finalists();
    std::erase_if(open,
                  [&](const Candidate& finalist) { return !seen_.insert(finalist.draft).second; });
    Appraiser appraiser = new_appraiser();
    appraiser.set_limits(deadline_at(percent), usual_work * (request_.is_tidy ? 20 : 2));
    std::vector<Appraiser> appraisers(open.size(), appraiser);
    std::vector<std::uint8_t> is_tidy(open.size());
    const auto tasks = static_cast<int>(open.size());
    const auto limit = run_within_limits([&] {
      if (!request_.is_tidy)
        workers_.run(tasks, [&](int task, int) { appraisers[task].undo_idle_changes(open[task]); });
      workers_.run(
          tasks, [&](int task, int) { is_tidy[task] = appraisers[task].tidy(open[task]) ? 1 : 0; });
    });
    bool has_news = false;
    for (int task = 0; task < tasks; ++task) {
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

#include "gridproof/tools/generate/generate.hpp"

#include <fmt/format.h>

#include "gridproof/base/text.hpp"
#include "gridproof/search/parallel/workers.hpp"
#include "gridproof/tools/generate/hill_climber.hpp"

namespace gridproof {
namespace {

using Clock = HillClimber::Clock;

void check_options(const Kind& kind, const LevelRequest& request) {
  std::vector<std::string> known;
  for (const GeneratorOption& option : kind.generator->options) known.emplace_back(option.name);
  for (const auto& [name, value] : request.options) {
    if (std::ranges::count(known, name) > 0) continue;
    throw Unsupported(fmt::format("{} means nothing for {}, whose own options are {}", name,
                                  kind.name, listed(known, "and")));
  }
}

DraftFactory factory_for(const Kind& kind, const LevelRequest& request, const Limits& limits) {
  if (kind.generator == nullptr)
    throw Unsupported(fmt::format("{} levels cannot be generated", kind.name));
  check_options(kind, request);
  require(!request.is_unsolvable || !(request.length || request.is_unique ||
                                      request.has_no_dead_ends || request.is_hardest),
          "an unsolvable level has no length, no solution to be unique, and only dead ends");
  require(!request.is_hardest || limits.time, "the hardest level needs a time limit");
  require(!request.length || request.length->max > 0, "a level takes at least one move");
  try {
    DraftFactory factory = kind.generator->open(request);
    factory.brief.par.min = std::max(factory.brief.par.min, 1);
    factory.brief.is_par_requested |= request.length.has_value();
    if (!request.is_for_contest) return factory;
    if (request.count > static_cast<int>(request.shard.count) && kind.contest != nullptr &&
        !kind.contest->has_many_cases) {
      throw Unsupported(
          fmt::format("the {} contest format holds only one level, expected --count 1", kind.name));
    }
    Random random(0);
    const auto sample = factory.first_draft(random)->finished(1)->level({});
    written_by([&](TextWriter& out) { write_contest_file(kind, std::array{sample.get()}, out); });
    return factory;
  } catch (const InputError& error) {
    throw Unsupported(error.what());
  }
}

class GenerationRun {
 public:
  GenerationRun(const Kind& kind, const LevelRequest& request, Limits limits,
                const GenerationListener& listener, const LevelListener& on_level)
      : request_(request),
        factory_(factory_for(kind, request, limits)),
        limits_(std::move(limits)),
        listener_(listener),
        on_level_(on_level) {
    constexpr Seconds kYear{3.2e7};
    deadline_ = started_ + std::chrono::duration_cast<Clock::duration>(
                               std::min(limits_.time.value_or(kYear), kYear));
    limits_.memory = (limits_.memory ? *limits_.memory : default_memory_limit()) / limits_.threads;
    for (int number = 1; number <= request.count; ++number) {
      if (!request.shard.owns(number - 1)) continue;
      slots_.push_back({number, HillClimber(request, factory_, limits_, number), {}});
      slots_.back().climber.on_step = [this] { count_step(); };
    }
  }

  /// Duplicates are dropped between rounds, so that which one is kept does not depend on timing.
  Generation run() {
    Workers workers(std::min(limits_.threads, static_cast<int>(slots_.size())));
    std::vector<Slot*> open;
    for (Slot& slot : slots_) open.push_back(&slot);
    std::set<std::string> taken;
    for (bool is_first = true; !open.empty() && !limit_; is_first = false) {
      const auto count = static_cast<int>(open.size());
      workers.run(count,
                  [&](int task, int) { fill(*open[task], deadline_for(count - task, is_first)); });
      std::erase_if(open, [&](Slot* slot) {
        if (!slot->found.draft) return false;
        if (taken.insert(slot->found.draft->canonical_form()).second) return true;
        slot->found = {};
        --done_;
        return false;
      });
    }
    return collect_results(open);
  }

 private:
  struct Slot {
    int number;
    HillClimber climber;
    Rating found;
  };

  /// Searches for the hardest levels split the time. A little is kept back to replace duplicates.
  Clock::time_point deadline_for(int left, bool is_first_round) const {
    if (!request_.is_hardest) return deadline_;
    const int turns = (left + limits_.threads - 1) / limits_.threads;
    const Clock::time_point now = Clock::now();
    return now + (deadline_ - now) / turns / 100 * (is_first_round ? 95 : 30);
  }

  void fill(Slot& slot, Clock::time_point deadline) {
    const auto limit = run_within_limits([&] {
      slot.found = slot.climber.next(deadline);
      ++done_;
    });
    const std::scoped_lock lock(mutex_);
    if (on_level_ && slot.found.draft &&
        announced_.insert(slot.found.draft->canonical_form()).second)
      on_level_(level_in(slot));
    constexpr std::chrono::milliseconds kTooLittle(5);
    if (limit && (limit != Limit::time || Clock::now() + kTooLittle > deadline_)) limit_ = limit;
  }

  void count_step() {
    constexpr Seconds kBetweenReports{0.2};
    if (!listener_) return;
    const std::scoped_lock lock(mutex_);
    ++drafts_;
    const Seconds elapsed = Clock::now() - started_;
    if (elapsed < reported_ + kBetweenReports) return;
    reported_ = elapsed;
    listener_(done_, static_cast<int>(slots_.size()), drafts_, elapsed);
  }

  std::string in_words(const Rating& rating) const {
    if (rating.miss == Rating::kRuledOut) return "no solution that could be proved short enough";
    std::string words = fmt::format("{} {}", factory_.brief.par_name, rating.par);
    if (const int miss = factory_.brief.par.miss(rating.par); miss > 0)
      words += fmt::format(", off by {}", miss);
    if (request_.is_unique && !rating.optimal_solutions.empty())
      words += fmt::format(", shortest solutions {}", rating.optimal_solutions);
    if (rating.dead_states > 0) words += fmt::format(", dead positions {}", rating.dead_states);
    if (rating.is_too_large) words += ", and too many positions to prove the rest";
    if (const int shortfall = rating.draft->shortfall(); shortfall > 0)
      words += fmt::format(", and is {} off in its count of blocks or colours", shortfall);
    if (rating.is_met())
      words += request_.is_unsolvable ? ", so it is solvable" : ", but is like another";
    return words;
  }

  /// A contest's names are letters and digits.
  std::string name_for(const Slot& slot) const {
    const std::string result = request_.is_unsolvable
                                   ? "unsolvable"
                                   : fmt::format("{} {}", factory_.brief.par_name, slot.found.par);
    std::string name = fmt::format("{} (no. {})", result, slot.number);
    if (request_.is_for_contest)
      std::erase_if(
          name, [](char c) { return std::string_view(" (.)").find(c) != std::string_view::npos; });
    return name;
  }

  GeneratedLevel level_in(const Slot& slot) const {
    return {slot.found.draft->level(name_for(slot)), slot.number,
            request_.is_unsolvable ? std::nullopt : std::optional(slot.found.par),
            slot.found.is_tidy, slot.found.draft->canonical_form()};
  }

  Generation collect_results(const std::vector<Slot*>& open) const {
    Generation generation;
    generation.wanted = static_cast<int>(slots_.size());
    for (const Slot& slot : slots_) {
      if (slot.found.draft) generation.levels.push_back(level_in(slot));
    }
    std::ranges::sort(generation.levels, comes_before);
    if (open.empty()) return generation;

    generation.limit = limit_;
    const auto miss_of = [](const Slot* slot) { return slot->climber.nearest().miss; };
    const Rating& nearest = std::ranges::min(open, {}, miss_of)->climber.nearest();
    if (nearest.draft) {
      generation.nearest_miss = nearest.draft->finished(nearest.par)->level("Nearest miss");
      generation.nearest_in_words = in_words(nearest);
    }
    return generation;
  }

  const LevelRequest& request_;
  Clock::time_point started_ = Clock::now();
  Clock::time_point deadline_;
  DraftFactory factory_;
  Limits limits_;
  const GenerationListener& listener_;
  const LevelListener& on_level_;
  std::vector<Slot> slots_;

  std::atomic<int> done_ = 0;
  std::mutex mutex_;
  std::optional<Limit> limit_;
  std::set<std::string> announced_;
  std::int64_t drafts_ = 0;
  Seconds reported_{};
};

}  // namespace

bool comes_before(const GeneratedLevel& level, const GeneratedLevel& other) {
  return std::pair(level.par, level.number) < std::pair(other.par, other.number);
}

std::string shortfall_in_words(const Generation& generation) {
  if (std::ssize(generation.levels) == generation.wanted) return {};
  return fmt::format("made {} of {}: {}", generation.levels.size(),
                     counted(generation.wanted, "level"),
                     LimitReached(generation.limit.value_or(Limit::time)).what());
}

Generation generate(const Kind& kind, const LevelRequest& request, const Limits& limits,
                    const GenerationListener& listener, const LevelListener& on_level) {
  return GenerationRun(kind, request, limits, listener, on_level).run();
}

}  // namespace gridproof

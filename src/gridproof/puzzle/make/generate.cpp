#include "gridproof/puzzle/make/generate.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <map>
#include <mutex>
#include <set>
#include <utility>

#include "gridproof/base/text.hpp"
#include "gridproof/puzzle/contest_file.hpp"
#include "gridproof/puzzle/make/climber.hpp"
#include "gridproof/search/workers.hpp"

namespace gridproof {
namespace {

using Clock = Climber::Clock;

void check_options(const Kind& kind, const Order& order) {
  std::vector<std::string> known;
  for (const OrderOption& option : kind.generator->options) known.emplace_back(option.name);
  for (const auto& [name, value] : order.options) {
    if (std::ranges::count(known, name) > 0) continue;
    throw Unsupported(fmt::format("{} means nothing for {}, whose own options are {}", name,
                                  kind.name, listed(known, "and")));
  }
}

Workshop workshop_for(const Kind& kind, const Order& order, const Limits& limits) {
  if (kind.generator == nullptr)
    throw Unsupported(fmt::format("{} levels cannot be generated", kind.name));
  check_options(kind, order);
  require(!order.is_unsolvable ||
              !(order.length || order.is_unique || order.has_no_dead_ends || order.is_hardest),
          "an unsolvable level has no length, no solution to be unique, and only dead ends");
  require(!order.is_hardest || limits.time, "the hardest level needs a time limit");
  require(!order.length || order.length->max > 0, "a level takes at least one move");
  try {
    Workshop workshop = kind.generator->open(order);
    workshop.brief.par.min = std::max(workshop.brief.par.min, 1);
    workshop.brief.is_par_ordered |= order.length.has_value();
    if (!order.is_for_contest) return workshop;
    if (order.count > static_cast<int>(order.shard.count) && kind.contest != nullptr &&
        !kind.contest->has_many_cases) {
      throw Unsupported(
          fmt::format("the {} contest format holds only one level, expected --count 1", kind.name));
    }
    Random random(0);
    const auto sample = workshop.first_draft(random)->finished(1)->level({});
    written_by([&](TextWriter& out) { write_contest_file(kind, std::array{sample.get()}, out); });
    return workshop;
  } catch (const InputError& error) {
    throw Unsupported(error.what());
  }
}

class Factory {
 public:
  Factory(const Kind& kind, const Order& order, Limits limits, const DeliveryListener& listener,
          const LevelListener& on_level)
      : order_(order),
        workshop_(workshop_for(kind, order, limits)),
        limits_(std::move(limits)),
        listener_(listener),
        on_level_(on_level) {
    constexpr Seconds kYear{3.2e7};
    deadline_ = started_ + std::chrono::duration_cast<Clock::duration>(
                               std::min(limits_.time.value_or(kYear), kYear));
    limits_.memory = (limits_.memory ? *limits_.memory : default_memory_limit()) / limits_.threads;
    for (int number = 1; number <= order.count; ++number) {
      if (!order.shard.owns(number - 1)) continue;
      slots_.push_back({number, Climber(order, workshop_, limits_, number), {}});
      slots_.back().climber.on_step = [this] { count_step(); };
    }
  }

  /// In rounds, so that which of two like levels gives way does not depend on which came first.
  Delivery run() {
    Workers workers(std::min(limits_.threads, static_cast<int>(slots_.size())));
    std::vector<Slot*> open;
    for (Slot& slot : slots_) open.push_back(&slot);
    std::map<std::string, Slot*> taken;
    for (bool is_first = true; !open.empty() && !limit_; is_first = false) {
      const auto count = static_cast<int>(open.size());
      workers.run(count,
                  [&](int task, int) { fill(*open[task], deadline_for(count - task, is_first)); });
      std::erase_if(open, [&](Slot* slot) {
        if (!slot->found.draft) return false;
        if (taken.emplace(slot->found.draft->canonical_form(), slot).second) return true;
        slot->found = {};
        --done_;
        return false;
      });
    }
    return deliver(open);
  }

 private:
  struct Slot {
    int number;
    Climber climber;
    Rating found;
  };

  /// The hardest levels share the time. A little is left to replace any that come out alike.
  Clock::time_point deadline_for(int left, bool is_first_round) const {
    if (!order_.is_hardest) return deadline_;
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
    std::string words = fmt::format("{} {}", workshop_.brief.par_name, rating.par);
    if (const int miss = workshop_.brief.par.miss(rating.par); miss > 0)
      words += fmt::format(", off by {}", miss);
    if (order_.is_unique && !rating.optimal_solutions.empty())
      words += fmt::format(", shortest solutions {}", rating.optimal_solutions);
    if (rating.dead_states > 0) words += fmt::format(", dead positions {}", rating.dead_states);
    if (rating.is_too_large) words += ", and too many positions to prove the rest";
    if (const int shortfall = rating.draft->shortfall(); shortfall > 0)
      words += fmt::format(", and is {} off in its count of blocks or colours", shortfall);
    if (rating.is_met())
      words += order_.is_unsolvable ? ", so it is solvable" : ", but is like another";
    return words;
  }

  /// A contest's names are letters and digits.
  std::string name_for(const Slot& slot) const {
    const std::string result = order_.is_unsolvable
                                   ? "unsolvable"
                                   : fmt::format("{} {}", workshop_.brief.par_name, slot.found.par);
    std::string name = fmt::format("{} (no. {})", result, slot.number);
    if (order_.is_for_contest)
      std::erase_if(
          name, [](char c) { return std::string_view(" (.)").find(c) != std::string_view::npos; });
    return name;
  }

  MadeLevel level_in(const Slot& slot) const {
    return {slot.found.draft->level(name_for(slot)), slot.number,
            order_.is_unsolvable ? std::nullopt : std::optional(slot.found.par),
            slot.found.is_tidy};
  }

  Delivery deliver(const std::vector<Slot*>& open) const {
    Delivery delivery;
    delivery.wanted = static_cast<int>(slots_.size());
    for (const Slot& slot : slots_) {
      if (slot.found.draft) delivery.levels.push_back(level_in(slot));
    }
    std::ranges::sort(delivery.levels, comes_before);
    if (open.empty()) return delivery;

    delivery.limit = limit_;
    const auto miss_of = [](const Slot* slot) { return slot->climber.nearest().miss; };
    const Rating& nearest = std::ranges::min(open, {}, miss_of)->climber.nearest();
    if (nearest.draft) {
      delivery.nearest_miss = nearest.draft->finished(nearest.par)->level("Nearest miss");
      delivery.nearest_in_words = in_words(nearest);
    }
    return delivery;
  }

  const Order& order_;
  Clock::time_point started_ = Clock::now();
  Clock::time_point deadline_;
  Workshop workshop_;
  Limits limits_;
  const DeliveryListener& listener_;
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

bool comes_before(const MadeLevel& level, const MadeLevel& other) {
  return std::pair(level.par, level.number) < std::pair(other.par, other.number);
}

std::string shortfall_in_words(const Delivery& delivery) {
  if (std::ssize(delivery.levels) == delivery.wanted) return {};
  return fmt::format("made {} of {}: {}", delivery.levels.size(), counted(delivery.wanted, "level"),
                     LimitReached(delivery.limit.value_or(Limit::time)).what());
}

Delivery generate(const Kind& kind, const Order& order, const Limits& limits,
                  const DeliveryListener& listener, const LevelListener& on_level) {
  return Factory(kind, order, limits, listener, on_level).run();
}

}  // namespace gridproof

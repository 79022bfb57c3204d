#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <deque>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "gridproof/search/budget.hpp"
#include "gridproof/search/expander.hpp"
#include "gridproof/search/key_set.hpp"
#include "gridproof/search/workers.hpp"

namespace gridproof {

/// The threads of one search, each with its own expander, and their buffers.
class Crew {
 public:
  using MakeExpander = std::function<std::unique_ptr<Expander>()>;

  Crew(std::size_t key_size, MakeExpander make_expander, Budget& budget);

  std::size_t key_size() const { return key_size_; }
  Budget& budget() const { return budget_; }
  Brood& brood(int shard) { return broods_[shard]; }

  /// For the thread that runs the search, between jobs.
  Expander& own_expander() { return *expanders_.front(); }

  /// Runs `job` for every shard, on several threads if `states` are enough to be worth sharing.
  void for_each_shard(std::size_t states, const std::function<void(int, Expander&)>& job);

  /// Puts the children that belong to a shard into its set, and calls `visit(child, insertion)`.
  template <class Visit>
  void deliver(int shard, KeySet& states, Visit visit) const {
    // A pipeline of three stages. They take turns child by child, as a processor drops prefetches
    // that come in a burst.
    constexpr std::size_t kLag = 16;
    std::array<const Word*, 4 * kLag> ring{};
    std::size_t count = 0;
    const auto at = [&](std::size_t index) -> const Word*& { return ring[index % ring.size()]; };
    const auto advance = [&](std::size_t front) {
      if (front - kLag < count) states.prefetch_key(Brood::child_at(at(front - kLag)).hash);
      if (front - 2 * kLag >= count) return;
      const Word* const record = at(front - 2 * kLag);
      const Brood::Child child = Brood::child_at(record);
      visit(child, states.insert(Brood::key_at(record, key_size_), child.hash));
    };
    for (const Brood& brood : broods_) {
      brood.for_each_record(shard, [&](const Word* record) {
        states.prefetch_slot(Brood::child_at(record).hash);
        at(count) = record;
        advance(count++);
      });
    }
    for (std::size_t front = std::max(count, kLag); front < count + 2 * kLag; ++front)
      advance(front);
  }

 private:
  std::size_t key_size_;
  MakeExpander make_expander_;
  Budget& budget_;
  std::deque<Brood> broods_;
  std::vector<std::unique_ptr<Expander>> expanders_;
  std::optional<Workers> workers_;
};

}  // namespace gridproof

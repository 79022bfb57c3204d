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
#include "gridproof/search/parallel/expander.hpp"
#include "gridproof/search/parallel/workers.hpp"
#include "gridproof/search/storage/key_set.hpp"

namespace gridproof {

/// A range of a list, as one task for a thread.
struct Part {
  int number;
  std::size_t first;
  std::size_t count;

  template <class List>
  auto of(List& list) const {
    return std::span(list).subspan(first, count);
  }
};

/// The threads of one search, each with its own expander, and their buffers.
class WorkerPool {
 public:
  using MakeExpander = std::function<std::unique_ptr<Expander>()>;

  WorkerPool(KeyLayout layout, MakeExpander make_expander, Budget& budget);
  /// A pool for other keys, which shares the threads and the budget of `other`.
  WorkerPool(KeyLayout layout, MakeExpander make_expander, const WorkerPool& other);

  KeyLayout layout() const { return layout_; }
  std::size_t key_size() const { return layout_.size; }
  Budget& budget() const { return budget_; }
  SuccessorBatch& successors(int shard) { return batches_[shard]; }

  /// The expander of the thread that runs the search. Use it only between jobs.
  Expander& own_expander() { return *expanders_.front(); }

  /// Runs `job` for every shard, on several threads if `states` are enough to be worth sharing.
  void for_each_shard(std::size_t states, const std::function<void(int, Expander&)>& job);

  /// Divides `count` items, each as much work as `weight` states, into at most `kShards` parts, and
  /// runs `job` for each. Returns the number of parts, which does not depend on the threads.
  int for_each_part(std::size_t count, std::size_t weight,
                    const std::function<void(Part, Expander&)>& job);

  /// Calls `finish_round` on every expander.
  void finish_round();

  /// The sum for all the expanders.
  std::uint64_t nanoseconds() const;

  /// Inserts the children that hash to `shard` into `states`, and calls `visit(child, insertion)`.
  /// Only the shared part of a key is inserted. `visit` may take the whole key as a third argument.
  template <class Visit>
  void deliver(int shard, KeySet& states, Visit visit) const {
    // Each child's slot is prefetched, then `kLag` children later its key, and then it is inserted.
    constexpr std::size_t kLag = 16;
    static_assert(kLag % kPrefetchBurst == 0);
    std::array<const Word*, 4 * kLag> ring{};
    std::size_t count = 0;
    const std::size_t shared_size = layout_.shared_size();
    const auto stage = [&](std::size_t first, auto step) {
      for (std::size_t index = first; index != first + kPrefetchBurst && index < count; ++index) {
        const Word* const record = ring[index % ring.size()];
        step(SuccessorBatch::child_at(record), SuccessorBatch::key_at(record, layout_.size));
      }
    };
    const auto advance = [&](std::size_t front) {
      stage(front,
            [&](const SuccessorBatch::Child& child, Key) { states.prefetch_slot(child.hash); });
      stage(front - kLag,
            [&](const SuccessorBatch::Child& child, Key) { states.prefetch_key(child.hash); });
      stage(front - 2 * kLag, [&](const SuccessorBatch::Child& child, Key key) {
        const Insertion insertion = states.insert(key.first(shared_size), child.hash);
        if constexpr (std::invocable<Visit, SuccessorBatch::Child, Insertion>) {
          visit(child, insertion);
        } else {
          visit(child, insertion, key);
        }
      });
    };
    for (const SuccessorBatch& successors : batches_) {
      successors.for_each_record(shard, [&](const Word* record) {
        ring[count++ % ring.size()] = record;
        if (count % kPrefetchBurst == 0) advance(count - kPrefetchBurst);
      });
    }
    for (std::size_t front = std::max(count - count % kPrefetchBurst, kLag);
         front < count + 2 * kLag; front += kPrefetchBurst)
      advance(front);
  }

 private:
  struct Threads {
    int count = 1;
    std::optional<Workers> workers;
  };

  KeyLayout layout_;
  MakeExpander make_expander_;
  Budget& budget_;
  std::deque<SuccessorBatch> batches_;
  std::vector<std::unique_ptr<Expander>> expanders_;
  std::shared_ptr<Threads> threads_ = std::make_shared<Threads>();
};

}  // namespace gridproof

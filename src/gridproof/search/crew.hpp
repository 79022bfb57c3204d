#pragma once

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
    const auto for_children_from = [&](int source, auto step) {
      if (source >= 0 && source < kShards) broods_[source].for_each_child(shard, step);
    };
    // A pipeline of three stages, each one source behind the last.
    for (int source = 0; source < kShards + 2; ++source) {
      for_children_from(source,
                        [&](const Brood::Child& child, Key) { states.prefetch_slot(child.hash); });
      for_children_from(source - 1,
                        [&](const Brood::Child& child, Key) { states.prefetch_key(child.hash); });
      for_children_from(source - 2, [&](const Brood::Child& child, Key key) {
        visit(child, states.insert(key, child.hash));
      });
    }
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

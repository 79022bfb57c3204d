#pragma once

#include <cstddef>
#include <deque>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "gridproof/search/budget.hpp"
#include "gridproof/search/expander.hpp"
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

  /// Runs `job` for every shard, on several threads if `states` are enough to be worth sharing.
  void for_each_shard(std::size_t states, const std::function<void(int, Expander&)>& job);

 private:
  std::size_t key_size_;
  MakeExpander make_expander_;
  Budget& budget_;
  std::deque<Brood> broods_;
  std::vector<std::unique_ptr<Expander>> expanders_;
  std::optional<Workers> workers_;
};

}  // namespace gridproof

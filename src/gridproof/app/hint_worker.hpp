#pragma once

#include <atomic>
#include <chrono>
#include <future>

#include "gridproof/tools/solve/hint.hpp"

namespace gridproof::app {

/// Solves a player's position in the background, so that keys never wait for a search.
class HintWorker {
 public:
  HintWorker() = default;
  HintWorker(const HintWorker&) = delete;
  HintWorker& operator=(const HintWorker&) = delete;
  ~HintWorker() { cancel(); }

  /// Cancels the earlier search, and starts one from this position. The level must outlive the
  /// search.
  void ask(const Position& position, Limits limits) {
    cancel();
    limits.cancelled = &cancelled_;
    pending_ = std::async(std::launch::async, [position, limits, plan = plan_]() mutable {
      Solution found = hint(position, limits, plan);
      if (has_solution(found.verdict)) {
        plan.moves = position.moves();
        plan.moves.insert(plan.moves.end(), found.moves.begin(), found.moves.end());
      }
      return std::pair(std::move(found), std::move(plan));
    });
  }

  /// Waits a little, and returns whether the answer has just come.
  bool collect(std::chrono::milliseconds patience) {
    if (!pending_.valid() || pending_.wait_for(patience) != std::future_status::ready) return false;
    std::tie(answer_, plan_) = pending_.get();
    return true;
  }

  /// Empty while the search runs.
  const std::optional<Solution>& answer() const { return answer_; }

 private:
  void cancel() {
    cancelled_ = true;
    if (pending_.valid()) pending_.wait();
    cancelled_ = false;
    answer_.reset();
  }

  std::atomic<bool> cancelled_ = false;
  Plan plan_;
  std::future<std::pair<Solution, Plan>> pending_;
  std::optional<Solution> answer_;
};

}  // namespace gridproof::app

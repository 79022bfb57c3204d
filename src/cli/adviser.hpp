#pragma once

#include <atomic>
#include <chrono>
#include <future>
#include <optional>
#include <string>
#include <vector>

#include "gridproof/puzzle/hint.hpp"
#include "gridproof/puzzle/level.hpp"

namespace gridproof::cli {

/// Solves a player's position in the background, so that keys never wait for a search.
class Adviser {
 public:
  Adviser() = default;
  Adviser(const Adviser&) = delete;
  Adviser& operator=(const Adviser&) = delete;
  ~Adviser() { cancel(); }

  /// Drops the earlier question. The level must outlive the search.
  void ask(const Level& level, std::vector<std::string> moves, Limits limits) {
    cancel();
    limits.cancelled = &cancelled_;
    played_ = std::move(moves);
    pending_ = std::async(std::launch::async, [&level, limits, after = played_, plan = plan_] {
      return hint(level, {limits, Solver::tuned, after}, plan);
    });
  }

  /// Waits a little, and returns whether the answer has just come.
  bool collect(std::chrono::milliseconds patience) {
    if (!pending_.valid() || pending_.wait_for(patience) != std::future_status::ready) return false;
    const Solution& found = answer_.emplace(pending_.get());
    if (has_solution(found.verdict)) {
      plan_ = played_;
      plan_.insert(plan_.end(), found.moves.begin(), found.moves.end());
    }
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
  std::vector<std::string> played_;
  std::vector<std::string> plan_;  // from the start to a win, by the last hint
  std::future<Solution> pending_;
  std::optional<Solution> answer_;
};

}  // namespace gridproof::cli

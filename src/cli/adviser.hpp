#pragma once

#include <atomic>
#include <chrono>
#include <future>
#include <optional>
#include <string>
#include <vector>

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
    pending_ = std::async(std::launch::async, [&level, limits, after = std::move(moves)] {
      return level.solve({limits, Solver::tuned, after});
    });
  }

  /// Waits a little, and returns whether the answer has just come.
  bool collect(std::chrono::milliseconds patience) {
    if (!pending_.valid() || pending_.wait_for(patience) != std::future_status::ready) return false;
    answer_ = pending_.get();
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
  std::future<Solution> pending_;
  std::optional<Solution> answer_;
};

}  // namespace gridproof::cli

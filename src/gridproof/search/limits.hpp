#pragma once

#include <algorithm>
#include <atomic>
#include <chrono>
#include <cstdint>
#include <exception>
#include <functional>
#include <limits>
#include <optional>
#include <string>
#include <vector>

#include "gridproof/search/parallel/job_scheduler.hpp"

namespace gridproof {

using Seconds = std::chrono::duration<double>;

struct Effort {
  std::uint64_t states = 0;  ///< the most that were stored at once
  std::uint64_t expanded = 0;

  /// Adds the effort of a search that ran after this one.
  Effort& operator+=(const Effort& later) {
    states = std::max(states, later.states);
    expanded += later.expanded;
    return *this;
  }
};

/// What a search has done and proved so far.
struct SearchProgress {
  int lower_bound = 0;             ///< no solution has fewer moves
  std::optional<int> upper_bound;  ///< the moves of the best solution found
  Effort effort;
};

struct Progress {
  SearchProgress standing;
  std::uint64_t bytes = 0;
  Seconds elapsed{};
};

// NOLINTBEGIN(*-redundant-member-init): initialisers let callers leave the later members out
struct Limits {
  /// Wall time; none by default.
  std::optional<Seconds> time = {};
  /// Bytes for the search's tables; by default half of what the process can use.
  std::optional<std::uint64_t> memory = {};
  /// Set from another thread or a signal handler to stop the search.
  const std::atomic<bool>* cancelled = nullptr;
  int threads = 1;
  /// Stop soon after the first solution, even if there may be a better one.
  bool takes_any = false;
  /// Called on the search's own thread, a few times a second.
  std::function<void(const Progress&)> on_progress = {};
  /// Set if up to `threads` searches run at once and share these limits.
  JobScheduler::Seat* seat = nullptr;
  /// A time limit that is the same on every machine, measured in about this many expanded states.
  std::optional<std::int64_t> work = {};
  /// A search may stop, at `Limit::capacity`, once it knows that no solution is this short.
  int longest = std::numeric_limits<int>::max();
  /// Stop once about this many states have been stored or expanded. A search stops at the same
  /// point on every machine, with any number of threads.
  std::optional<std::int64_t> states = {};
  /// Called on the search's own thread with the move names of each improved solution. The space
  /// must have `name_of(move)`.
  std::function<void(std::vector<std::string>, const Progress&)> on_solution = {};
  /// The move names of a solution that is known already. A search starts by shortening it, if the
  /// space has `name_of(move)` and the moves win.
  std::vector<std::string> known_solution = {};
  /// If this is off, a search that can find solutions without proving them gives all its time to
  /// that.
  bool seeks_proof = true;
  /// If this is on, such a search gives all its time to the proof.
  bool only_proves = false;
};
// NOLINTEND(*-redundant-member-init)

/// Half of what the process can use.
std::uint64_t default_memory_limit();

/// Why a search stopped early. `capacity` is a limit of the solver itself, such as 32-bit ids.
enum class Limit : std::uint8_t { time, memory, cancelled, capacity, states };

/// Thrown to stop a search, which catches it and reports what it has found.
class LimitReached : public std::exception {
 public:
  explicit LimitReached(Limit limit) : limit_(limit) {}

  Limit limit() const { return limit_; }
  const char* what() const noexcept override;

 private:
  Limit limit_;
};

}  // namespace gridproof

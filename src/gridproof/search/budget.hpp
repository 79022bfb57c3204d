#pragma once

#include <atomic>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <memory_resource>
#include <mutex>
#include <string>
#include <utility>
#include <vector>

#include "gridproof/search/limits.hpp"

namespace gridproof {

/// Enforces the `Limits` of one search, by throwing `LimitReached`. The search's tables allocate
/// from here, so a request past the memory limit is refused before it is made. Any thread may
/// allocate and call `check_time`. The rest is only for the thread that runs the search.
class Budget final : public std::pmr::memory_resource {
 public:
  explicit Budget(Limits limits = {})
      : limits_(std::move(limits)), started_(Clock::now()), work_until_check_(work_per_check()) {}

  /// Counts work, where 1 is about one expanded state, and checks the limits now and then.
  void spend(std::int64_t work = 1) {
    work_until_check_ -= work;
    if (work_until_check_ < 0) check_limits();
  }

  /// Throws if the time is up, or the search is cancelled.
  void check_time() const;

  /// Returns how many threads the search may use. Under a `JobScheduler`, it may wait to run alone.
  int claim_threads();

  /// The bytes that the search may yet allocate.
  std::uint64_t memory_left();

  /// Whether `Limits::on_solution` is set. `announce` may be called only if it is.
  bool has_audience() const { return static_cast<bool>(limits_.on_solution); }
  /// Reports a solution, by the names of its moves, while the search goes on.
  void announce(std::vector<std::string> moves) const {
    limits_.on_solution(std::move(moves), progress());
  }

  const std::vector<std::string>& known_solution() const { return limits_.known_solution; }
  bool takes_any() const { return limits_.takes_any; }
  bool seeks_proof() const { return limits_.seeks_proof; }
  bool only_proves() const { return limits_.only_proves; }
  /// Whether a number of states limits the search, and not just its time.
  bool counts_states() const { return limits_.states || limits_.work; }
  int longest() const { return limits_.longest; }

  /// The time used so far, without any time spent waiting for the `JobScheduler`.
  Seconds elapsed() const { return Clock::now() - started_; }
  std::uint64_t peak_bytes() const { return peak_bytes_; }

  /// While a `Watch` lives, the budget reads `progress` for its reports and its limit on states.
  class Watch {
   public:
    Watch(Budget& budget, const SearchProgress& progress)
        : budget_(budget), outer_(std::exchange(budget.watched_, &progress)) {}
    Watch(const Watch&) = delete;
    Watch& operator=(const Watch&) = delete;
    ~Watch() { budget_.watched_ = outer_; }

   private:
    Budget& budget_;
    const SearchProgress* outer_;
  };

 private:
  using Clock = std::chrono::steady_clock;

  friend class Reservation;

  std::int64_t work_per_check() const;
  std::int64_t states_used() const;
  Progress progress() const;
  void check_limits();
  void wait_until_alone();
  std::uint64_t memory_beside_others() const;
  std::uint64_t memory_alone();
  void hold(std::uint64_t bytes);
  void release(std::uint64_t bytes);
  void* do_allocate(std::size_t bytes, std::size_t alignment) override;
  void do_deallocate(void* block, std::size_t bytes, std::size_t alignment) override;
  bool do_is_equal(const memory_resource& other) const noexcept override { return this == &other; }

  Limits limits_;
  Clock::time_point started_;
  std::int64_t work_until_check_;
  std::int64_t spent_ = 0;
  const SearchProgress* watched_ = nullptr;
  Seconds reported_{};

  std::mutex memory_mutex_;
  std::uint64_t held_bytes_ = 0;
  std::uint64_t peak_bytes_ = 0;
  std::atomic<std::uint64_t> freed_to_heap_ = 0;  // bytes, since the heap was last trimmed
};

/// Counts memory that is allocated elsewhere against a budget, for as long as it lives.
class Reservation {
 public:
  Reservation(Budget& budget, std::uint64_t bytes) : budget_(budget), bytes_(bytes) {
    budget.hold(bytes);
  }
  Reservation(const Reservation&) = delete;
  Reservation& operator=(const Reservation&) = delete;
  ~Reservation() { budget_.release(bytes_); }

  /// Counts more memory, or throws `LimitReached` if there is no room for it.
  void add(std::uint64_t bytes) {
    budget_.hold(bytes);
    bytes_ += bytes;
  }

 private:
  Budget& budget_;
  std::uint64_t bytes_;
};

}  // namespace gridproof

#pragma once

#include <atomic>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <exception>
#include <memory_resource>
#include <optional>

namespace gridproof {

using Seconds = std::chrono::duration<double>;

struct Limits {
  /// Wall time; none by default.
  std::optional<Seconds> time;
  /// Bytes for the search's tables; by default half of what the process can use.
  std::optional<std::uint64_t> memory;
  /// Set from another thread or a signal handler to stop the search.
  const std::atomic<bool>* cancelled = nullptr;
};

/// Why a search stopped short. `capacity` is a bound of the solver itself.
enum class Limit : std::uint8_t { time, memory, cancelled, capacity };

/// Unwinds a search, which then reports `unknown`.
class LimitReached : public std::exception {
 public:
  explicit LimitReached(Limit limit) : limit_(limit) {}

  Limit limit() const { return limit_; }
  const char* what() const noexcept override;

 private:
  Limit limit_;
};

/// What one search may still use. Its tables allocate from here, so that a request past the
/// memory limit is refused before it is made.
class Budget final : public std::pmr::memory_resource {
 public:
  explicit Budget(const Limits& limits = {}) : limits_(limits), started_(Clock::now()) {}

  /// Accounts for work, where 1 is about one expanded state, and looks at the clock now and then.
  void spend(std::int64_t work = 1) {
    credit_ -= work;
    if (credit_ < 0) check_clock();
  }

  Seconds elapsed() const { return Clock::now() - started_; }
  std::uint64_t peak_bytes() const { return peak_bytes_; }

 private:
  using Clock = std::chrono::steady_clock;
  static constexpr std::int64_t kWorkPerCheck = 256;

  friend class Reservation;

  void check_clock();
  void hold(std::uint64_t bytes);
  void* do_allocate(std::size_t bytes, std::size_t alignment) override;
  void do_deallocate(void* block, std::size_t bytes, std::size_t alignment) override;
  bool do_is_equal(const memory_resource& other) const noexcept override { return this == &other; }

  Limits limits_;
  Clock::time_point started_;
  std::int64_t credit_ = kWorkPerCheck;
  std::uint64_t held_bytes_ = 0;
  std::uint64_t peak_bytes_ = 0;
};

/// Counts memory that is allocated elsewhere against a budget, for as long as it lives.
class Reservation {
 public:
  Reservation(Budget& budget, std::uint64_t bytes) : budget_(budget), bytes_(bytes) {
    budget.hold(bytes);
  }
  Reservation(const Reservation&) = delete;
  Reservation& operator=(const Reservation&) = delete;
  ~Reservation() { budget_.held_bytes_ -= bytes_; }

 private:
  Budget& budget_;
  std::uint64_t bytes_;
};

}  // namespace gridproof

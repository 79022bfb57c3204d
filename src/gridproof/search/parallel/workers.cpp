#include "gridproof/search/parallel/workers.hpp"

#ifndef GRIDPROOF_NO_THREADS
#include <atomic>
#include <chrono>
#include <condition_variable>
#include <cstdint>
#include <exception>
#include <mutex>
#include <system_error>
#include <thread>
#include <utility>
#include <vector>
#endif

namespace gridproof {

#ifdef GRIDPROOF_NO_THREADS

class Workers::Pool {};

Workers::Workers(int) {}

#else

/// A thread claims a task by taking a ticket, and ticket numbers continue across runs. A run cannot
/// end while a ticket is held, so a thread that wakes late delays no run and repeats no task.
class Workers::Pool {
 public:
  explicit Pool(int count) {
    threads_.reserve(count);
    try {
      for (int worker = 1; worker < count; ++worker)
        threads_.emplace_back(&Pool::serve, this, worker);
    } catch (const std::system_error&) {
      return;  // the threads that did start do all the work
    }
  }

  ~Pool() {
    is_closing_ = true;
    wake_all();
    for (std::thread& thread : threads_) thread.join();
  }

  void run(int tasks, const Job& job) {
    job_ = &job;
    first_ = end_;
    end_ += tasks;
    wake_all();
    work(0);
    wait_until([&] { return done_ == end_; });
    if (failed_ticket_.exchange(kNoTicket) != kNoTicket)
      std::rethrow_exception(std::exchange(failure_, nullptr));
  }

 private:
  static constexpr std::int64_t kNoTicket = INT64_MAX;

  void serve(int worker) {
    while (!is_closing_) {
      wait_until([&] { return next_ < end_ || is_closing_; });
      work(worker);
    }
  }

  void work(int worker) {
    for (std::int64_t ticket = next_; ticket < end_; ticket = next_) {
      if (!next_.compare_exchange_weak(ticket, ticket + 1)) continue;
      try {
        if (ticket < failed_ticket_) (*job_)(static_cast<int>(ticket - first_), worker);
      } catch (...) {
        record_failure(ticket);
      }
      if (++done_ == end_) wake_all();
    }
  }

  /// Keeps the exception of the earliest task, because a single thread would throw that one.
  void record_failure(std::int64_t ticket) {
    const std::scoped_lock lock(mutex_);
    if (ticket > failed_ticket_) return;
    failure_ = std::current_exception();
    failed_ticket_ = ticket;
  }

  /// Spins briefly before it sleeps, because the next run usually comes sooner than a thread wakes.
  template <class Condition>
  void wait_until(Condition holds) {
    using Clock = std::chrono::steady_clock;
    for (const auto until = Clock::now() + std::chrono::microseconds(500); Clock::now() < until;) {
      if (holds()) return;
      std::this_thread::yield();
    }
    std::unique_lock lock(mutex_);
    changed_.wait(lock, holds);
  }

  void wake_all() {
    const std::scoped_lock lock(mutex_);
    changed_.notify_all();
  }

  const Job* job_ = nullptr;
  std::int64_t first_ = 0;
  std::atomic<std::int64_t> next_ = 0;
  std::atomic<std::int64_t> done_ = 0;
  std::atomic<std::int64_t> end_ = 0;
  std::atomic<std::int64_t> failed_ticket_ = kNoTicket;
  std::atomic<bool> is_closing_ = false;
  std::exception_ptr failure_;
  std::mutex mutex_;
  std::condition_variable changed_;
  std::vector<std::thread> threads_;
};

Workers::Workers(int count) : pool_(count > 1 ? std::make_unique<Pool>(count) : nullptr) {}

#endif

Workers::~Workers() = default;

// NOLINTNEXTLINE(*-convert-member-functions-to-static): it is, but only without threads
void Workers::run(int tasks, const Job& job) {
#ifndef GRIDPROOF_NO_THREADS
  if (pool_) return pool_->run(tasks, job);
#endif
  for (int task = 0; task < tasks; ++task) job(task, 0);
}

}  // namespace gridproof

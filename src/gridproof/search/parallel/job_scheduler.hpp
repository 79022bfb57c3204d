#pragma once

#include <condition_variable>
#include <cstddef>
#include <mutex>
#include <set>

namespace gridproof {

/// Lets the searches of a pack share a machine. Small ones run in parallel, on a thread each. One
/// that grows large waits until it can run alone, and then has all the threads and most of the
/// memory. So a hard level gets the same result in a pack as by itself.
class JobScheduler {
 public:
  /// Registers one search. The constructor blocks while any search runs alone, or waits to.
  class Seat {
   public:
    /// Of the searches that wait to run alone, the one with the lowest `number` goes first.
    Seat(JobScheduler& scheduler, std::size_t number);
    Seat(const Seat&) = delete;
    Seat& operator=(const Seat&) = delete;
    ~Seat();

    bool is_alone() const { return is_alone_; }
    void wait_until_alone();

   private:
    JobScheduler& scheduler_;
    std::size_t number_;
    bool is_alone_ = false;
  };

 private:
  std::mutex mutex_;
  std::condition_variable changed_;
  int running_ = 0;
  std::set<std::size_t> large_;  // waiting, or running alone
};

}  // namespace gridproof

#include "gridproof/search/parallel/job_scheduler.hpp"

namespace gridproof {

JobScheduler::Seat::Seat(JobScheduler& scheduler, std::size_t number)
    : scheduler_(scheduler), number_(number) {
  std::unique_lock lock(scheduler_.mutex_);
  scheduler_.changed_.wait(lock, [&] { return scheduler_.large_.empty(); });
  ++scheduler_.running_;
}

JobScheduler::Seat::~Seat() {
  const std::scoped_lock lock(scheduler_.mutex_);
  --scheduler_.running_;
  scheduler_.large_.erase(number_);
  scheduler_.changed_.notify_all();
}

void JobScheduler::Seat::wait_until_alone() {
  if (is_alone_) return;
  std::unique_lock lock(scheduler_.mutex_);
  scheduler_.large_.insert(number_);
  --scheduler_.running_;
  scheduler_.changed_.notify_all();
  scheduler_.changed_.wait(
      lock, [&] { return scheduler_.running_ == 0 && *scheduler_.large_.begin() == number_; });
  ++scheduler_.running_;
  is_alone_ = true;
}

}  // namespace gridproof

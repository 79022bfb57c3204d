#include "gridproof/search/rota.hpp"

namespace gridproof {

Rota::Seat::Seat(Rota& rota, std::size_t number) : rota_(rota), number_(number) {
  std::unique_lock lock(rota_.mutex_);
  rota_.changed_.wait(lock, [&] { return rota_.large_.empty(); });
  ++rota_.running_;
}

Rota::Seat::~Seat() {
  const std::scoped_lock lock(rota_.mutex_);
  --rota_.running_;
  rota_.large_.erase(number_);
  rota_.changed_.notify_all();
}

void Rota::Seat::wait_until_alone() {
  if (is_alone_) return;
  std::unique_lock lock(rota_.mutex_);
  rota_.large_.insert(number_);
  --rota_.running_;
  rota_.changed_.notify_all();
  rota_.changed_.wait(lock,
                      [&] { return rota_.running_ == 0 && *rota_.large_.begin() == number_; });
  ++rota_.running_;
  is_alone_ = true;
}

}  // namespace gridproof

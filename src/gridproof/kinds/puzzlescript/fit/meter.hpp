#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "gridproof/search/budget.hpp"

namespace gridproof::puzzlescript {

/// Keeps compiling and fitting within a budget. The code reports the size of what it builds, and
/// that memory counts against the budget for as long as the meter lives.
class Meter {
 public:
  /// With no budget, it only counts.
  explicit Meter(Budget* budget = nullptr) : budget_(budget) {
    if (budget != nullptr) reservation_.emplace(*budget, 0);
  }

  Budget* budget() const { return budget_; }
  std::uint64_t bytes() const { return bytes_; }

  /// Called for each small step of work, with the memory that it takes. Throws `LimitReached`.
  void charge(std::uint64_t bytes = 0) {
    // Most games need less than one batch, and the process can spare that much under any limit.
    constexpr std::uint64_t kBytesPerReservation = 256 << 10;
    constexpr unsigned kStepsPerCheck = 128;
    bytes_ += bytes;
    if (!reservation_) return;
    if (++steps_ % kStepsPerCheck == 0) budget_->check_time();
    if (bytes_ - reserved_ < kBytesPerReservation) return;
    reservation_->add(bytes_ - reserved_);
    reserved_ = bytes_;
  }

 private:
  Budget* budget_;
  std::optional<Reservation> reservation_;
  std::uint64_t bytes_ = 0;
  std::uint64_t reserved_ = 0;
  unsigned steps_ = 0;
};

/// Estimates the heap memory of some vectors, including the allocator's overhead.
template <class... Items>
std::uint64_t heap_bytes(const std::vector<Items>&... lists) {
  constexpr std::uint64_t kPerBlock = 24;
  return ((lists.capacity() == 0 ? 0 : lists.capacity() * sizeof(Items) + kPerBlock) + ...);
}

}  // namespace gridproof::puzzlescript

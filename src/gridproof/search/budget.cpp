#include "gridproof/search/budget.hpp"

#include <algorithm>
#include <new>

#include "gridproof/base/machine.hpp"

namespace gridproof {

const char* LimitReached::what() const noexcept {
  switch (limit_) {
    case Limit::time: return "the time limit was reached";
    case Limit::memory: return "the memory limit was reached";
    case Limit::cancelled: return "the search was stopped";
    case Limit::capacity: break;
  }
  return "the search went as far as the solver can go";
}

void Budget::check_clock() {
  credit_ = kWorkPerCheck;
  if (limits_.cancelled != nullptr && limits_.cancelled->load(std::memory_order_relaxed)) {
    throw LimitReached(Limit::cancelled);
  }
  if (limits_.time && elapsed() > *limits_.time) throw LimitReached(Limit::time);
}

void Budget::hold(std::uint64_t bytes) {
  // Asking the system costs more than a small search does, so only a large one asks.
  constexpr std::uint64_t kAlwaysAffordable = std::uint64_t{8} << 20;
  const std::uint64_t wanted = held_bytes_ + bytes;
  if (!limits_.memory && wanted > kAlwaysAffordable) limits_.memory = usable_memory() / 2;
  if (limits_.memory && wanted > *limits_.memory) throw LimitReached(Limit::memory);
  held_bytes_ = wanted;
  peak_bytes_ = std::max(peak_bytes_, wanted);
}

void* Budget::do_allocate(std::size_t bytes, std::size_t alignment) {
  hold(bytes);
  try {
    void* const block = std::pmr::new_delete_resource()->allocate(bytes, alignment);
    prefer_large_pages(block, bytes);
    return block;
  } catch (const std::bad_alloc&) {
    held_bytes_ -= bytes;
    throw;
  }
}

void Budget::do_deallocate(void* block, std::size_t bytes, std::size_t alignment) {
  std::pmr::new_delete_resource()->deallocate(block, bytes, alignment);
  held_bytes_ -= bytes;
}

}  // namespace gridproof

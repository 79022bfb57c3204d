#include "gridproof/search/budget.hpp"

#include <new>

#include "gridproof/base/machine.hpp"

namespace gridproof {
namespace {

/// A table starts on a cache line, so that no vector or group in it straddles two.
std::size_t alignment_for(std::size_t bytes, std::size_t wanted) {
  constexpr std::size_t kCacheLineBytes = 64;
  return bytes >= 16 * kCacheLineBytes ? std::max(wanted, kCacheLineBytes) : wanted;
}

}  // namespace

void Budget::check_time() const {
  if (limits_.cancelled != nullptr && limits_.cancelled->load(std::memory_order_relaxed)) {
    throw LimitReached(Limit::cancelled);
  }
  if (limits_.time && elapsed() > *limits_.time) throw LimitReached(Limit::time);
}

/// A small limit on states is checked more often, so that it is not overshot many times over.
std::int64_t Budget::work_per_check() const {
  constexpr std::int64_t kUsual = 256;
  return limits_.states ? std::clamp<std::int64_t>(*limits_.states / 64, 0, kUsual) : kUsual;
}

/// Some solvers count their states only at the end, so until then their work is used instead.
std::int64_t Budget::states_used() const {
  const Effort effort = watched_ != nullptr ? watched_->effort : Effort();
  const auto counted = static_cast<std::int64_t>(std::max(effort.states, effort.expanded));
  return counted > 0 ? counted : spent_;
}

Progress Budget::progress() const {
  return {watched_ != nullptr ? *watched_ : SearchProgress(), held_bytes_, elapsed()};
}

void Budget::check_limits() {
  constexpr Seconds kBetweenReports{0.2};
  spent_ += work_per_check() - std::exchange(work_until_check_, work_per_check());
  check_time();
  if (limits_.work && spent_ > *limits_.work) throw LimitReached(Limit::time);
  if (limits_.states && states_used() > *limits_.states) throw LimitReached(Limit::states);
  if (watched_ != nullptr && watched_->lower_bound > longest()) throw LimitReached(Limit::capacity);
  if (!limits_.on_progress || elapsed() < reported_ + kBetweenReports) return;
  reported_ = elapsed();
  limits_.on_progress(progress());
}

int Budget::claim_threads() {
  // Short searches use the cores better in parallel than one after another.
  constexpr Seconds kShortSearch{0.1};
  if (limits_.seat == nullptr || limits_.seat->is_alone()) return limits_.threads;
  if (elapsed() < kShortSearch) return 1;
  wait_until_alone();
  return limits_.threads;
}

void Budget::wait_until_alone() {
  const Clock::time_point before = Clock::now();
  limits_.seat->wait_until_alone();
  started_ += Clock::now() - before;
}

std::uint64_t Budget::memory_beside_others() const {
  return limits_.seat == nullptr ? 0 : limits_.memory.value_or(0) / 8 / limits_.threads;
}

/// A search that runs alone gets all memory but the shares that the waiting searches keep.
std::uint64_t Budget::memory_alone() {
  if (!limits_.memory) limits_.memory = default_memory_limit();
  return *limits_.memory - memory_beside_others() * (limits_.threads - 1);
}

std::uint64_t Budget::memory_left() {
  const std::scoped_lock lock(memory_mutex_);
  return memory_alone() - std::min(memory_alone(), held_bytes_);
}

void Budget::hold(std::uint64_t bytes) {
  // Looking up the default limit costs more than a small search does, so only a large one does it.
  constexpr std::uint64_t kUncheckedBytes = std::uint64_t{8} << 20;
  const std::scoped_lock lock(memory_mutex_);
  const std::uint64_t wanted = held_bytes_ + bytes;
  if ((limits_.memory || wanted > kUncheckedBytes) && wanted > memory_alone()) {
    throw LimitReached(Limit::memory);
  }
  if (limits_.seat != nullptr && !limits_.seat->is_alone() && wanted > memory_beside_others()) {
    wait_until_alone();
  }
  held_bytes_ = wanted;
  peak_bytes_ = std::max(peak_bytes_, wanted);
}

void Budget::release(std::uint64_t bytes) {
  const std::scoped_lock lock(memory_mutex_);
  held_bytes_ -= bytes;
}

void* Budget::do_allocate(std::size_t bytes, std::size_t alignment) {
  hold(bytes);
  // Large pages cannot reuse what was freed to the heap, so both would count as resident.
  if (bytes >= kLargePage && freed_to_heap_ >= kLargePage / 4) {
    freed_to_heap_ = 0;
    trim_heap();
  }
  try {
    return bytes >= kLargePage
               ? map_large_pages(bytes)
               : std::pmr::new_delete_resource()->allocate(bytes, alignment_for(bytes, alignment));
  } catch (const std::bad_alloc&) {
    release(bytes);
    throw;
  }
}

void Budget::do_deallocate(void* block, std::size_t bytes, std::size_t alignment) {
  if (bytes >= kLargePage) {
    unmap_large_pages(block, bytes);
  } else {
    std::pmr::new_delete_resource()->deallocate(block, bytes, alignment_for(bytes, alignment));
    freed_to_heap_ += bytes;
  }
  release(bytes);
}

}  // namespace gridproof

#include "gridproof/search/storage/block_pool.hpp"

#include <algorithm>
#include <new>

#include "gridproof/base/machine.hpp"

namespace gridproof {
namespace {

/// Blocks are whole cache lines, so that no two threads' blocks share one.
constexpr std::size_t kCacheLine = 64;

// The first slabs are small, so that a small search does not pay for clearing a large page.
constexpr std::size_t kSmallSlab = std::size_t{64} << 10;
constexpr std::size_t kSmallSlabs = 48;

std::size_t in_cache_lines(std::size_t bytes) {
  return (bytes + kCacheLine - 1) / kCacheLine * kCacheLine;
}

bool is_pooled(std::size_t bytes, std::size_t alignment) {
  return bytes > 0 && bytes < kLargePage && alignment <= kCacheLine;
}

}  // namespace

BlockPool::~BlockPool() {
  for (const std::span<std::byte> slab : slabs_)
    upstream_.deallocate(slab.data(), slab.size(), kCacheLine);
}

void* BlockPool::do_allocate(std::size_t bytes, std::size_t alignment) {
  if (!is_pooled(bytes, alignment)) return upstream_.allocate(bytes, alignment);
  bytes = in_cache_lines(bytes);
  const std::scoped_lock lock(mutex_);
  if (by_size_.lower_bound({bytes, nullptr}) == by_size_.end()) {
    const std::size_t size = slabs_.size() < kSmallSlabs ? std::max(kSmallSlab, bytes) : kLargePage;
    if (slabs_.size() == slabs_.capacity()) slabs_.reserve(2 * slabs_.size() + kSmallSlabs);
    slabs_.emplace_back(static_cast<std::byte*>(upstream_.allocate(size, kCacheLine)), size);
    if (!add_free(slabs_.back().data(), size)) throw std::bad_alloc();
  }
  const auto [size, block] = *by_size_.lower_bound({bytes, nullptr});
  remove_free(by_address_.find(block));
  if (size > bytes) add_free(block + bytes, size - bytes);
  return block;
}

void BlockPool::do_deallocate(void* block, std::size_t bytes, std::size_t alignment) {
  if (!is_pooled(bytes, alignment)) return upstream_.deallocate(block, bytes, alignment);
  const std::scoped_lock lock(mutex_);
  // Adjacent free ranges are merged, so that old tables make room for their larger replacements.
  auto* start = static_cast<std::byte*>(block);
  bytes = in_cache_lines(bytes);
  if (const auto next = by_address_.find(start + bytes); next != by_address_.end())
    bytes += remove_free(next);
  if (auto before = by_address_.lower_bound(start); before != by_address_.begin()) {
    --before;
    if (before->first + before->second == start) {
      start = before->first;
      bytes += remove_free(before);
    }
  }
  add_free(start, bytes);
}

bool BlockPool::add_free(std::byte* start, std::size_t bytes) noexcept {
  try {
    by_address_.emplace(start, bytes);
    by_size_.emplace(bytes, start);
    return true;
  } catch (const std::bad_alloc&) {
    by_address_.erase(start);
    return false;
  }
}

std::size_t BlockPool::remove_free(FreeRanges::iterator range) {
  const auto [start, bytes] = *range;
  by_size_.erase({bytes, start});
  by_address_.erase(range);
  return bytes;
}

}  // namespace gridproof

#include "gridproof/search/block_pool.hpp"

#include <algorithm>
#include <new>

#include "gridproof/base/machine.hpp"

namespace gridproof {
namespace {

/// A cache line, so that no two threads' blocks share one.
constexpr std::size_t kGrain = 64;

// A small search should not pay for clearing a large page.
constexpr std::size_t kSmallSlab = std::size_t{64} << 10;
constexpr std::size_t kSmallSlabs = 48;

std::size_t in_grains(std::size_t bytes) { return (bytes + kGrain - 1) / kGrain * kGrain; }

bool is_pooled(std::size_t bytes, std::size_t alignment) {
  return bytes > 0 && bytes < kLargePage && alignment <= kGrain;
}

}  // namespace

BlockPool::~BlockPool() {
  for (const std::span<std::byte> slab : slabs_)
    upstream_.deallocate(slab.data(), slab.size(), kGrain);
}

void* BlockPool::do_allocate(std::size_t bytes, std::size_t alignment) {
  if (!is_pooled(bytes, alignment)) return upstream_.allocate(bytes, alignment);
  bytes = in_grains(bytes);
  const std::scoped_lock lock(mutex_);
  auto best = spares_.lower_bound(bytes);
  if (best == spares_.end()) {
    const std::size_t size = slabs_.size() < kSmallSlabs ? std::max(kSmallSlab, bytes) : kLargePage;
    if (slabs_.size() == slabs_.capacity()) slabs_.reserve(2 * slabs_.size() + kSmallSlabs);
    slabs_.emplace_back(static_cast<std::byte*>(upstream_.allocate(size, kGrain)), size);
    best = spares_.emplace(size, slabs_.back().data());
  }
  auto rest = spares_.extract(best);
  std::byte* const block = rest.mapped();
  rest.key() -= bytes;
  rest.mapped() += bytes;
  if (rest.key() > 0) spares_.insert(std::move(rest));
  return block;
}

void BlockPool::do_deallocate(void* block, std::size_t bytes, std::size_t alignment) {
  if (!is_pooled(bytes, alignment)) return upstream_.deallocate(block, bytes, alignment);
  const std::scoped_lock lock(mutex_);
  try {
    spares_.emplace(in_grains(bytes), static_cast<std::byte*>(block));
  } catch (const std::bad_alloc&) {
    return;  // the block just stays unused
  }
}

}  // namespace gridproof

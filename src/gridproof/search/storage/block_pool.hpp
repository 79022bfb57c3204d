#pragma once

#include <cstddef>
#include <map>
#include <memory_resource>
#include <mutex>
#include <set>
#include <span>
#include <utility>
#include <vector>

namespace gridproof {

/// A thread-safe allocator that cuts a search's many small blocks from large pages. Those make
/// random access much cheaper, and all go back to the system when the pool is destroyed.
class BlockPool final : public std::pmr::memory_resource {
 public:
  explicit BlockPool(std::pmr::memory_resource& upstream) : upstream_(upstream) {}
  BlockPool(const BlockPool&) = delete;
  BlockPool& operator=(const BlockPool&) = delete;
  ~BlockPool() override;

 private:
  using FreeRanges = std::map<std::byte*, std::size_t>;

  /// Returns false if there is no memory to record the range, which then stays unused.
  bool add_free(std::byte* start, std::size_t bytes) noexcept;
  /// Returns the size of the range.
  std::size_t remove_free(FreeRanges::iterator range);

  void* do_allocate(std::size_t bytes, std::size_t alignment) override;
  void do_deallocate(void* block, std::size_t bytes, std::size_t alignment) override;
  bool do_is_equal(const memory_resource& other) const noexcept override { return this == &other; }

  std::pmr::memory_resource& upstream_;
  std::mutex mutex_;
  std::vector<std::span<std::byte>> slabs_;
  FreeRanges by_address_;
  std::set<std::pair<std::size_t, std::byte*>> by_size_;
};

}  // namespace gridproof

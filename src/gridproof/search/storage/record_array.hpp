#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <memory>
#include <memory_resource>
#include <span>
#include <type_traits>
#include <vector>

namespace gridproof {

/// A growing array of records, each of `width` values. It grows by small blocks and never moves a
/// record, so it needs neither spare capacity nor memory for a copy.
template <class T>
  requires std::is_trivially_destructible_v<T>
class RecordArray {
 public:
  explicit RecordArray(std::pmr::memory_resource& memory, std::size_t width = 1)
      : width_(width),
        block_bits_(
            std::bit_width((kBlockBytes / sizeof(T) / std::max<std::size_t>(width, 1)) | 1) - 1),
        blocks_(&memory) {}

  RecordArray(const RecordArray&) = delete;
  RecordArray& operator=(const RecordArray&) = delete;

  ~RecordArray() {
    for (T* block : blocks_)
      blocks_.get_allocator().deallocate_object(block, width_ << block_bits_);
  }

  std::size_t size() const { return size_; }

  /// Keeps the blocks for the records that come next.
  void clear() { size_ = 0; }

  /// Adds a record of zeros.
  std::span<T> add() {
    const std::span<T> added = add_for_overwrite();
    std::uninitialized_value_construct(added.begin(), added.end());
    return added;
  }

  std::span<T> add_for_overwrite() {
    if (size_ >> block_bits_ == blocks_.size()) add_block();
    return record(size_++);
  }

  std::span<T> record(std::size_t index) { return {start_of(index), width_}; }
  std::span<const T> record(std::size_t index) const { return {start_of(index), width_}; }

  // For records of one value.
  void push_back(const T& value) { std::construct_at(add_for_overwrite().data(), value); }
  T& operator[](std::size_t index) { return *start_of(index); }
  const T& operator[](std::size_t index) const { return *start_of(index); }

 private:
  static constexpr std::size_t kBlockBytes = std::size_t{16} << 10;

  T* start_of(std::size_t index) const {
    return blocks_[index >> block_bits_] + (index & ((std::size_t{1} << block_bits_) - 1)) * width_;
  }

  void add_block() {
    // The pointer's place is reserved first, so that a failed allocation cannot leak the block.
    if (blocks_.size() == blocks_.capacity()) blocks_.reserve(2 * blocks_.size() + 8);
    blocks_.push_back(blocks_.get_allocator().template allocate_object<T>(width_ << block_bits_));
  }

  std::size_t width_;
  std::size_t block_bits_;
  std::size_t size_ = 0;
  std::pmr::vector<T*> blocks_;
};

}  // namespace gridproof

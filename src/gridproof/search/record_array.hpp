#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <memory_resource>
#include <span>
#include <vector>

namespace gridproof {

/// A growing array of records, each of `width` values. It grows by small blocks and never moves,
/// so it needs neither spare capacity nor room for a copy.
template <class T>
class RecordArray {
 public:
  explicit RecordArray(std::pmr::memory_resource& memory, std::size_t width = 1)
      : width_(width),
        block_bits_(
            std::bit_width((kBlockBytes / sizeof(T) / std::max<std::size_t>(width, 1)) | 1) - 1),
        blocks_(&memory) {}

  std::size_t size() const { return size_; }

  /// Adds a record of zeros.
  std::span<T> add() {
    if (size_ >> block_bits_ == blocks_.size()) blocks_.emplace_back(width_ << block_bits_);
    return record(size_++);
  }

  std::span<T> record(std::size_t index) {
    return {blocks_[index >> block_bits_].data() + offset_of(index), width_};
  }
  std::span<const T> record(std::size_t index) const {
    return {blocks_[index >> block_bits_].data() + offset_of(index), width_};
  }

  // For records of one value.
  void push_back(const T& value) { add().front() = value; }
  T& operator[](std::size_t index) { return record(index).front(); }
  const T& operator[](std::size_t index) const { return record(index).front(); }

 private:
  static constexpr std::size_t kBlockBytes = std::size_t{16} << 10;

  std::size_t offset_of(std::size_t index) const {
    return (index & ((std::size_t{1} << block_bits_) - 1)) * width_;
  }

  std::size_t width_;
  std::size_t block_bits_;
  std::size_t size_ = 0;
  std::pmr::vector<std::pmr::vector<T>> blocks_;
};

}  // namespace gridproof

#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <limits>
#include <memory_resource>
#include <utility>
#include <vector>

#include "gridproof/search/storage/key.hpp"
#include "gridproof/search/storage/record_array.hpp"

namespace gridproof {

/// A priority queue for small integer ranks. The lowest rank comes first, and ties are LIFO.
class BucketQueue {
 public:
  static constexpr int kNoRank = std::numeric_limits<int>::max();

  explicit BucketQueue(std::pmr::memory_resource& memory) : chunks_(memory), tops_(&memory) {}

  /// `kNoRank` if the queue is empty.
  int lowest_rank() const { return lowest_; }

  void push(int rank, StateId id) {
    if (rank >= std::ssize(tops_)) tops_.resize(rank + 1);
    Chunk*& top = tops_[rank];
    if (top == nullptr || top->count == top->ids.size()) {
      if (free_chunks_ == nullptr) free_chunks_ = chunks_.add().data();
      move_top(free_chunks_, top);
      top->count = 0;
    }
    top->ids[top->count++] = id;
    lowest_ = std::min(lowest_, rank);
  }

  StateId pop() {
    Chunk*& top = tops_[lowest_];
    const StateId id = top->ids[--top->count];
    if (top->count == 0) {
      move_top(top, free_chunks_);
      while (lowest_ < std::ssize(tops_) && tops_[lowest_] == nullptr) ++lowest_;
      if (lowest_ == std::ssize(tops_)) lowest_ = kNoRank;
    }
    return id;
  }

  void clear() {
    for (Chunk*& top : tops_) {
      while (top != nullptr) move_top(top, free_chunks_);
    }
    tops_.clear();
    lowest_ = kNoRank;
  }

 private:
  /// Each rank is a stack of chunks, so that a rank that grows can reuse those of one that shrinks.
  struct Chunk {
    Chunk* below;
    std::uint32_t count;
    std::array<StateId, 61> ids;
  };

  static void move_top(Chunk*& from, Chunk*& to) {
    Chunk* const chunk = std::exchange(from, from->below);
    chunk->below = std::exchange(to, chunk);
  }

  RecordArray<Chunk> chunks_;
  std::pmr::vector<Chunk*> tops_;
  Chunk* free_chunks_ = nullptr;
  int lowest_ = kNoRank;
};

}  // namespace gridproof

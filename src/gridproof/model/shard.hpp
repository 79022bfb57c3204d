#pragma once

#include <cstddef>

namespace gridproof {

/// One of several equal shares of a list. Items go round-robin, because hard levels cluster.
struct Shard {
  std::size_t number = 1;  ///< from 1
  std::size_t count = 1;

  bool owns(std::size_t place) const { return place % count == number - 1; }
};

}  // namespace gridproof

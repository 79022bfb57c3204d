#include "gridproof/search/storage/block_pool.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "gridproof/base/random.hpp"
#include "gridproof/search/budget.hpp"

namespace gridproof::test {
namespace {

TEST(BlockPool, BlocksNeverOverlapAndFreedRoomIsJoined) {
  Budget budget;
  BlockPool pool(budget);
  pool.deallocate(pool.allocate(1 << 20), 1 << 20);
  const std::uint64_t held = budget.peak_bytes();

  Random random(3);
  std::vector<std::pmr::vector<char>> blocks;
  for (int i = 0; i < 16; ++i) blocks.emplace_back(&pool);
  for (int round = 0; round < 2000; ++round) {
    const int index = random.below(16);
    EXPECT_EQ(std::ranges::count(blocks[index], index), std::ssize(blocks[index]));
    blocks[index] = std::pmr::vector<char>(random.below(9000), static_cast<char>(index), &pool);
  }
  blocks.clear();
  pool.deallocate(pool.allocate(1 << 20), 1 << 20);
  EXPECT_EQ(budget.peak_bytes(), held);
}

}  // namespace
}  // namespace gridproof::test

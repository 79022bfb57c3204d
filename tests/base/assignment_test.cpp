#include "gridproof/base/assignment.hpp"

#include <gtest/gtest.h>

#include <numeric>

#include "gridproof/base/random.hpp"

namespace gridproof::test {
namespace {

TEST(Assignment, CostsAsLittleAsTheBestPermutation) {
  Random random(1);
  Assignment assignment;
  for (int trial = 0; trial < 500; ++trial) {
    const int columns = random.between(1, 6);
    const int rows = random.between(0, columns);
    std::vector<int> costs(static_cast<std::size_t>(rows) * columns);
    for (int& cost : costs) cost = random.below(12);
    std::vector<int> order(columns);
    std::iota(order.begin(), order.end(), 0);
    int least = INT32_MAX;
    for (bool has_more = true; has_more; has_more = std::ranges::next_permutation(order).found) {
      int total = 0;
      for (int row = 0; row < rows; ++row) total += costs[row * columns + order[row]];
      least = std::min(least, total);
    }
    ASSERT_EQ(assignment.least_cost(costs, rows, columns), least);
  }
}

}  // namespace
}  // namespace gridproof::test

#pragma once

#include <algorithm>
#include <limits>
#include <span>
#include <vector>

namespace gridproof {

/// Solves assignment problems by shortest augmenting paths, the Hungarian method. It keeps its
/// tables from one problem to the next.
class Assignment {
 public:
  /// The least total cost of giving each row a column of its own. `costs` goes row by row, and
  /// there must be at least as many columns as rows.
  int least_cost(std::span<const int> costs, int rows, int columns);

 private:
  struct Column {
    int row = -1;
    int price = 0;
    int distance = 0;
    int previous = -1;  // the column before it on the shortest path
    bool is_settled = false;
  };

  std::vector<Column> columns_;
};

}  // namespace gridproof

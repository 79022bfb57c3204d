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
  static constexpr int kNoRow = -1;

  /// The least total cost of giving each row a column of its own. `costs` goes row by row, and
  /// there must be at least as many columns as rows.
  int least_cost(std::span<const int> costs, int rows, int columns);

  // The rest builds a solution row by row. After a `release`, it is the cheapest again once every
  // column has a row. So a problem that differs from the last in a few rows is quick to solve.

  void reset(int columns) { columns_.assign(columns, {}); }
  void release(int column) { columns_[column].row = kNoRow; }
  int row_of(int column) const { return columns_[column].row; }

  /// Every row has a column for which its cost plus that column's price is least.
  int price_of(int column) const { return columns_[column].price; }

  /// Gives a new row a column, where `costs_of(row)` points to a row's costs. Returns false, and
  /// changes nothing, if that would take a cost of `barred`.
  template <class CostsOf>
  bool add(int added, CostsOf costs_of, int barred = kUnreached) {
    // The new row takes a column, whose row takes another, and so on to a free one. Dijkstra's
    // algorithm finds the cheapest such chain.
    for (Column& column : columns_) {
      column.distance = kUnreached;
      column.is_settled = false;
    }
    int last = -1;
    for (int row = added, base = 0; row != kNoRow;) {
      last = settle_nearest(costs_of(row), barred, base, last);
      if (last < 0) return false;
      row = columns_[last].row;
      if (row != kNoRow) base = columns_[last].distance - costs_of(row)[last] - price_of(last);
    }
    augment(added, last);
    return true;
  }

 private:
  static constexpr int kUnreached = std::numeric_limits<int>::max();

  struct Column {
    int row = kNoRow;
    int price = 0;
    int distance = 0;
    int previous = -1;  // the column before it on the shortest path
    bool is_settled = false;
  };

  /// Follows the edges of the row in column `from`. Returns -1 if no column is left to reach.
  template <class Cost>
  int settle_nearest(const Cost* costs, int barred, int base, int from) {
    int nearest = -1;
    int least = kUnreached;
    for (int index = 0; index < std::ssize(columns_); ++index) {
      Column& column = columns_[index];
      if (column.is_settled) continue;
      if (costs[index] != barred && base + costs[index] + column.price < column.distance) {
        column.distance = base + costs[index] + column.price;
        column.previous = from;
      }
      // Of equals a free column is best, because it ends the chain.
      if (column.distance < least || (column.distance == least && column.row == kNoRow)) {
        least = column.distance;
        nearest = index;
      }
    }
    if (least == kUnreached) return -1;
    columns_[nearest].is_settled = true;
    return nearest;
  }

  void augment(int added, int last);

  std::vector<Column> columns_;
};

}  // namespace gridproof

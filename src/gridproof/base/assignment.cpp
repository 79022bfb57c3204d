#include "gridproof/base/assignment.hpp"

namespace gridproof {

// Every row so far has a column for which its cost plus that column's price is least. A new row
// takes a column, whose row takes another, and so on to a free one. Dijkstra's algorithm finds the
// cheapest such chain, and then prices rise just enough to keep every row content.
int Assignment::least_cost(std::span<const int> costs, int rows, int columns) {
  columns_.assign(columns, {});
  const auto priced = [&](int row, int column) {
    return costs[row * columns + column] + columns_[column].price;
  };
  for (int added = 0; added < rows; ++added) {
    for (Column& column : columns_) {
      column.distance = std::numeric_limits<int>::max();
      column.is_settled = false;
    }
    int last = -1;
    for (int row = added, base = 0; row >= 0;) {
      int nearest = -1;
      for (int index = 0; index < columns; ++index) {
        Column& column = columns_[index];
        if (column.is_settled) continue;
        if (const int distance = base + priced(row, index); distance < column.distance) {
          column.distance = distance;
          column.previous = last;
        }
        if (nearest < 0 || column.distance < columns_[nearest].distance) nearest = index;
      }
      last = nearest;
      columns_[last].is_settled = true;
      row = columns_[last].row;
      if (row >= 0) base = columns_[last].distance - priced(row, last);
    }

    const int length = columns_[last].distance;
    for (Column& column : columns_)
      column.price += column.is_settled ? length - column.distance : 0;
    for (; last >= 0; last = columns_[last].previous) {
      const int previous = columns_[last].previous;
      columns_[last].row = previous < 0 ? added : columns_[previous].row;
    }
  }

  int total = 0;
  for (int index = 0; index < columns; ++index) {
    if (const int row = columns_[index].row; row >= 0) total += costs[row * columns + index];
  }
  return total;
}

}  // namespace gridproof

#include "gridproof/base/assignment.hpp"

namespace gridproof {

int Assignment::least_cost(std::span<const int> costs, int rows, int columns) {
  const auto costs_of = [&](int row) { return &costs[std::size_t{1} * row * columns]; };
  reset(columns);
  for (int row = 0; row < rows; ++row) add(row, costs_of);
  int total = 0;
  for (int column = 0; column < columns; ++column) {
    if (row_of(column) != kNoRow) total += costs_of(row_of(column))[column];
  }
  return total;
}

/// Shifts the rows along the chain, and raises prices just enough that each has a cheapest column.
void Assignment::augment(int added, int last) {
  const int length = columns_[last].distance;
  for (Column& column : columns_) column.price += column.is_settled ? length - column.distance : 0;
  for (; last >= 0; last = columns_[last].previous) {
    const int previous = columns_[last].previous;
    columns_[last].row = previous < 0 ? added : columns_[previous].row;
  }
}

}  // namespace gridproof

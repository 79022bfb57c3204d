#include "gridproof/kinds/sokoban/solve/matching.hpp"

namespace gridproof::sokoban {

int Matching::cost(const Layout& layout, const DistanceTable& table) {
  const int columns = table.columns();
  rows_.clear();
  bool is_stranded = false;
  layout.boxes.for_each([&](Square box) {
    if (table.covers(box)) {
      rows_.push_back(table.row_for(box, layout.player));
    } else {
      is_stranded |= !direction_.targets.has(box);
    }
  });
  meter_.add(50 + 20 * std::ssize(rows_));
  if (is_stranded || std::ssize(rows_) != columns) return kLost;
  if (std::exchange(table_, &table) != &table) assignment_.reset(columns);

  drop_matched_rows();
  for (const int added : rows_) {
    std::int64_t rows_read = 0;
    const auto distances_of = [&](int row) {
      ++rows_read;
      return table[row];
    };
    const bool is_matched = assignment_.add(added, distances_of, DistanceTable::kNever);
    meter_.add((rows_read + 2) * 2 * columns);
    if (!is_matched) return kLost;
  }
  int total = 0;
  for (int column = 0; column < columns; ++column)
    total += table[assignment_.row_of(column)][column];
  return total;
}

/// Leaves in `rows_` those that need a column, and frees the columns of the rows that have gone.
void Matching::drop_matched_rows() {
  const int columns = table_->columns();
  // Prices only rise, so they start again before they could overflow.
  constexpr int kHighestPrice = 1 << 29;
  for (int column = 0; column < columns; ++column) {
    if (assignment_.price_of(column) > kHighestPrice) assignment_.reset(columns);
  }
  for (const int row : rows_) is_unmatched_[row] = 1;
  for (int column = 0; column < columns; ++column) {
    const int row = assignment_.row_of(column);
    if (row != Assignment::kNoRow && std::exchange(is_unmatched_[row], 0) == 0)
      assignment_.release(column);
  }
  std::erase_if(rows_, [&](int row) { return std::exchange(is_unmatched_[row], 0) == 0; });
}

int Matching::share_of(Square box, Heading player_side) const {
  const DistanceTable::Distance* const distances = (*table_)[table_->row_at(box, player_side)];
  int least = kLost;
  for (int column = 0; column < table_->columns(); ++column) {
    if (distances[column] != DistanceTable::kNever)
      least = std::min(least, distances[column] + assignment_.price_of(column));
  }
  return least;
}

}  // namespace gridproof::sokoban

#include "gridproof/kinds/mayan/column_bound.hpp"

#include <algorithm>

namespace gridproof::mayan {
namespace {

constexpr int kFullColumn = 7;

int count_in(ColumnCounts counts, int x) { return static_cast<int>(counts >> (3 * x)) & 7; }

/// Tries to lay horizontal runs over the columns, from the left. `crossing` runs cross the previous
/// column. Of those, `one_long` and `two_long` are still too short, so they must cross this one.
bool is_clearable(ColumnCounts counts, int crossing = 0, int one_long = 0, int two_long = 0) {
  if (counts == 0) return one_long + two_long == 0;
  const int count = count_in(counts, 0);
  // A run is needed only if it reaches a column of one or two blocks. At most two runs cross the
  // nearest such column on each side, so four are enough here.
  const int most = std::min(count, 4);
  for (int runs = std::max(count < 3 ? count : 0, one_long + two_long); runs <= most; ++runs) {
    if (is_clearable(counts >> 3, runs, std::max(runs - crossing, 0), one_long)) return true;
  }
  return false;
}

}  // namespace

ColumnBound::ColumnBound(int width, std::pmr::memory_resource& memory)
    : width_(width), known_(one_in_column(width), &memory) {}

int ColumnBound::compute(ColumnCounts counts) {
  int total = 0;
  for (int x = 0; x < width_; ++x) total += count_in(counts, x);
  if (total == 1 || total == 2) {
    known_[counts] = kExact + kHopeless;
    return kHopeless;
  }
  int steps = 0;
  while (!is_within(counts, steps)) ++steps;
  return steps;
}

bool ColumnBound::is_within(ColumnCounts counts, int steps) {
  std::uint8_t& known = known_[counts];
  while (known <= steps) {
    const int tried = known;
    const bool found = tried == 0 ? is_clearable(counts) : has_neighbour_within(counts, tried - 1);
    known = static_cast<std::uint8_t>(found ? kExact + tried : tried + 1);
  }
  return known >= kExact && known - kExact <= steps;
}

bool ColumnBound::has_neighbour_within(ColumnCounts counts, int steps) {
  for (int from = 0; from < width_; ++from) {
    if (count_in(counts, from) == 0) continue;
    for (const int to : {from - 1, from + 1}) {
      if (to < 0 || to >= width_) continue;
      // More than seven blocks can vanish in one column during a game. That is treated as seven.
      const ColumnCounts added = count_in(counts, to) == kFullColumn ? 0 : one_in_column(to);
      if (is_within(counts - one_in_column(from) + added, steps)) return true;
    }
  }
  return false;
}

}  // namespace gridproof::mayan

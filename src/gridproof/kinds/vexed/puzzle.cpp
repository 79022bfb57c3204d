#include "gridproof/kinds/vexed/puzzle.hpp"

#include <algorithm>
#include <utility>

namespace gridproof::vexed {

int Board::count_blocks() const {
  return static_cast<int>(std::count_if(tiles_.begin(), tiles_.begin() + size_.area(), is_block));
}

Marks Board::matches() const {
  Marks marks;
  for_each_cell(size_, [&](Cell cell) {
    if (!is_block((*this)[cell])) return;
    for (const Cell other : {cell + Cell{0, 1}, cell + Cell{1, 0}}) {
      if (at(other) == (*this)[cell]) marks.set(size_.index(cell)).set(size_.index(other));
    }
  });
  return marks;
}

void Board::remove(const Marks& marks) {
  for (int index = 0; index < size_.area(); ++index) {
    if (marks[index]) tiles_[index] = kEmpty;
  }
}

void Board::let_fall() {
  for (int col = 0; col < size_.cols; ++col) {
    for (int row = size_.rows - 1, rest = row; row >= 0; --row) {
      Tile& tile = (*this)[{row, col}];
      if (tile == kWall) rest = row - 1;
      if (is_block(tile)) std::swap(tile, (*this)[{rest--, col}]);
    }
  }
}

std::optional<std::string> Board::fault_at(Cell cell) const {
  if (is_floating(cell)) return "this is a floating block, expected a wall or a block below it";
  const auto is_alike = [&](Heading side) { return at(cell + step(side)) == at(cell); };
  if (is_block(at(cell)) && std::ranges::any_of(kHeadings, is_alike)) {
    return "this block is part of a ready match, expected no two of a colour to touch";
  }
  return std::nullopt;
}

}  // namespace gridproof::vexed

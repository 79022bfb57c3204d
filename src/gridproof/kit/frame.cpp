#include "gridproof/kit/frame.hpp"

#include <utility>

namespace gridproof {

std::vector<Cell> edge_of(Size size) {
  std::vector<Cell> edge;
  for_each_cell(size, [&](Cell cell) {
    if (!size.contains(cell - Cell{1, 1}) || !size.contains(cell + Cell{1, 1}))
      edge.push_back(cell);
  });
  return edge;
}

Grid<std::uint8_t> outside_and_beside(Size size, const std::function<bool(Cell)>& may_be_outside) {
  Grid<std::uint8_t> marks(size);
  Grid<std::uint8_t> is_seen(size);
  for (std::vector<Cell> pending = edge_of(size); !pending.empty();) {
    const Cell cell = pending.back();
    pending.pop_back();
    if (!size.contains(cell) || std::exchange(is_seen[cell], 1) != 0 || !may_be_outside(cell))
      continue;
    for (const Heading side : kHeadings) pending.push_back(cell + step(side));
    for_each_cell({3, 3}, [&](Cell offset) {
      if (const Cell near = cell + offset - Cell{1, 1}; size.contains(near)) marks[near] = 1;
    });
  }
  return marks;
}

}  // namespace gridproof

#include "gridproof/kinds/sokoban/solve/maze.hpp"

#include <stdexcept>

namespace gridproof::sokoban {

Maze::Maze(const Area& floor) : corner_{kMaxSide, kMaxSide} {
  Cell last;
  for_each_cell(floor.size(), [&](Cell cell) {
    if (floor[cell] == 0) return;
    corner_ = {std::min(corner_.row, cell.row), std::min(corner_.col, cell.col)};
    last = {std::max(last.row, cell.row), std::max(last.col, cell.col)};
  });
  size_ = {last.row - corner_.row + 1, last.col - corner_.col + 1};
  floor_ = open_west_ = open_east_ = SquareSet(words_for(squares()));
  next_.assign(squares(), {kNoSquare, kNoSquare, kNoSquare, kNoSquare});
  for_each_cell(size_, [&](Cell cell) {
    if (floor[cell + corner_] == 0) return;
    const Square square = size_.index(cell);
    floor_.add(square);
    for (const Heading heading : kHeadings) {
      const Cell to = cell + step(heading);
      if (!size_.contains(to) || floor[to + corner_] == 0) continue;
      next_[square][ordinal(heading)] = static_cast<std::int16_t>(size_.index(to));
      if (heading == Heading::west) open_west_.add(square);
      if (heading == Heading::east) open_east_.add(square);
    }
  });
}

SquareSet Maze::squares_with(Tile thing, const Board& board) const {
  SquareSet found = no_squares();
  floor_.for_each([&](Square square) {
    if (holds(board[cell_of(square)], thing)) found.add(square);
  });
  return found;
}

BoxMove Maze::move_between(const SquareSet& before, const SquareSet& after) const {
  const Square from = before.lowest_outside(after);
  for (const Heading heading : kHeadings) {
    if (next(from, heading) == after.lowest_outside(before)) return {from, heading};
  }
  throw std::logic_error("two positions of a solution are more than a push apart");
}

void Maze::flood(Square from, const SquareSet& obstacles, SquareSet& area) const {
  const int row = width() < kWordBits ? width() : 0;
  const int span = words_for(width());  // how many words away a neighbour can be
  area.clear();
  // Each word is filled as far as it can be, and then the words that it may spill into are redone.
  const int first = from / kWordBits;
  Word seed = bit(from % kWordBits);
  for (int i = first, last = first; i <= last;) {
    const Word free = floor_[i] & ~obstacles[i];
    Word filled = (std::exchange(seed, 0) | beside(area.data(), i)) & free & ~area[i];
    if (filled == 0) {
      ++i;
      continue;
    }
    for (Word before = 0; filled != before;) {
      before = filled;
      filled |= ((filled << 1 & open_west_[i]) | (filled >> 1 & open_east_[i]) | filled << row |
                 filled >> row) &
                free;
    }
    area[i] |= filled;
    last = std::min(std::max(last, i + span), words() - 1);
    i = i > 0 ? std::max(i - span, 0) : 1;
  }
}

std::vector<Heading> Maze::steps_of(Layout layout, std::span<const BoxMove> pushes) const {
  std::vector<Heading> steps;
  std::vector<Heading> way_on(squares());
  std::vector<Square> queue;
  SquareSet closed;
  for (const auto [box, heading] : pushes) {
    // The search starts at the walk's end, so that the steps come out in order.
    const Square behind = next(box, opposite(heading));
    closed = layout.boxes;
    closed.add(behind);
    queue.assign(1, behind);
    for (std::size_t index = 0; !closed.has(layout.player); ++index) {
      for (const Heading side : kHeadings) {
        const Square square = next(queue.at(index), side);
        if (square == kNoSquare || closed.has(square)) continue;
        closed.add(square);
        way_on[square] = opposite(side);
        queue.push_back(square);
      }
    }
    for (Square at = layout.player; at != behind; at = next(at, way_on[at]))
      steps.push_back(way_on[at]);
    steps.push_back(heading);
    layout.boxes.move(box, next(box, heading));
    layout.player = box;
  }
  return steps;
}

}  // namespace gridproof::sokoban

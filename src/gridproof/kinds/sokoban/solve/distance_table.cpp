#include "gridproof/kinds/sokoban/solve/distance_table.hpp"

namespace gridproof::sokoban {

DistanceTable::DistanceTable(const Direction& direction, Square root, const SquareSet& frozen,
                             WorkMeter& meter)
    : maze_(direction.maze),
      zones_(direction.maze),
      rows_(direction.maze.squares()),
      first_rows_(direction.maze.squares()),
      distances_(&meter.budget()),
      bytes_(std::size_t{32} * direction.maze.squares()),
      reservation_(meter.budget(), bytes_) {
  zones_.analyse(root, frozen);
  const int row_count = number_rows();

  // For each row and heading, the row from which a move that way leads to it.
  constexpr int kNoRow = -1;
  std::vector<std::array<int, 4>> sources(row_count, {kNoRow, kNoRow, kNoRow, kNoRow});
  for (const Square box : zones_.squares()) {
    if (direction.targets.has(box)) targets_.push_back(box);
    for (const Heading heading : kHeadings) {
      if (!direction.has_room({box, heading}, frozen)) continue;
      const Heading side = direction.player_side(heading);
      sources[row_at(direction.destination({box, heading}), side)][ordinal(heading)] =
          row_at(box, side);
    }
  }

  columns_ = static_cast<int>(targets_.size());
  distances_.assign(std::size_t{1} * row_count * columns_ + 1, kNever);
  bytes_ += distances_.size() * sizeof(Distance);
  std::vector<int> queue;
  meter.add(std::int64_t{60} * row_count);
  for (int column = 0; column < columns_; ++column) {
    const auto distance_of = [&](int row) -> Distance& {
      return distances_[std::size_t{1} * row * columns_ + column];
    };
    queue.clear();
    for (int zone = 0; zone < zones_.count(targets_[column]); ++zone) {
      queue.push_back(first_rows_[targets_[column]] + zone);
      distance_of(queue.back()) = 0;
    }
    for (std::size_t index = 0; index < queue.size(); ++index) {
      for (const int source : sources[queue[index]]) {
        if (source == kNoRow || distance_of(source) != kNever) continue;
        distance_of(source) = static_cast<Distance>(distance_of(queue[index]) + 1);
        queue.push_back(source);
      }
    }
    meter.add(10 * std::ssize(queue));
  }
}

int DistanceTable::number_rows() {
  std::uint16_t count = 0;
  for (const Square box : zones_.squares()) {
    first_rows_[box] = count;
    Zones::Sides numbered = 0;
    for (const Heading side : kHeadings) {
      if ((numbered >> ordinal(side) & 1) != 0 || !covers(maze_.next(box, side))) continue;
      Zones::Sides joined = zones_.joined(box, side);
      numbered |= joined;
      while (joined != 0) rows_[box][pop_lowest(joined)] = count;
      ++count;
    }
  }
  return count;
}

void DistanceTable::refine(Square target, const DistanceTable& walled, Distance penalty) {
  const auto column = std::ranges::find(targets_, target) - targets_.begin();
  for (const Square box : zones_.squares()) {
    for (int row = first_rows_[box]; row < first_rows_[box] + zones_.count(box); ++row) {
      Distance least = kNever;
      for (const Heading side : kHeadings) {
        if (walled.covers(box) && walled.covers(maze_.next(box, side)) && row_at(box, side) == row)
          least = std::min(least, *walled[walled.row_at(box, side)]);
      }
      Distance& distance = distances_[std::size_t{1} * row * columns_ + column];
      if (distance != kNever && box != target)
        distance = least != kNever ? least : static_cast<Distance>(distance + penalty);
    }
  }
}

SquareSet DistanceTable::live_squares() const {
  SquareSet live = maze_.no_squares();
  for (const Square box : zones_.squares()) {
    const std::span rows((*this)[first_rows_[box]], std::size_t{1} * zones_.count(box) * columns_);
    if (std::ranges::any_of(rows, [](Distance each) { return each != kNever; })) live.add(box);
  }
  return live;
}

}  // namespace gridproof::sokoban

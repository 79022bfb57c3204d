#pragma once

#include <cstdint>
#include <memory_resource>
#include <vector>

#include "gridproof/kinds/sokoban/solve/direction.hpp"
#include "gridproof/kinds/sokoban/solve/work_meter.hpp"
#include "gridproof/kinds/sokoban/solve/zones.hpp"

namespace gridproof::sokoban {

/// The fewest pushes, or pulls, that take a lone box to each target. There is a row for each square
/// and each zone round it that the player can be in, and a column for each target.
class DistanceTable {
 public:
  using Distance = std::uint16_t;
  static constexpr Distance kNever = UINT16_MAX;

  /// Covers the area round `root`, with the `frozen` boxes as walls.
  DistanceTable(const Direction& direction, Square root, const SquareSet& frozen, WorkMeter& meter);

  bool covers(Square square) const { return zones_.covers(square); }
  int columns() const { return columns_; }
  std::size_t bytes() const { return bytes_; }

  int row_at(Square box, Heading player_side) const { return rows_[box][ordinal(player_side)]; }
  int row_for(Square box, Square player) const {
    return zones_.count(box) == 1 ? first_rows_[box] : row_at(box, zones_.side_facing(box, player));
  }
  const Distance* operator[](int row) const { return &distances_[std::size_t{1} * row * columns_]; }

  /// Takes the column of a target from a table for that target alone, which has more walls. Where
  /// those cut a box off, `penalty` is added instead.
  void refine(Square target, const DistanceTable& walled, Distance penalty);

  /// The squares from which some target can be reached.
  SquareSet live_squares() const;

 private:
  int number_rows();

  const Maze& maze_;
  Zones zones_;
  std::vector<std::array<std::uint16_t, 4>> rows_;
  std::vector<std::uint16_t> first_rows_;
  std::vector<Square> targets_;
  int columns_ = 0;
  std::pmr::vector<Distance> distances_;
  std::size_t bytes_;
  Reservation reservation_;
};

}  // namespace gridproof::sokoban

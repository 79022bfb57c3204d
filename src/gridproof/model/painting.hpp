#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "gridproof/base/grid.hpp"
#include "gridproof/scene/shape.hpp"

namespace gridproof {

/// One way to change a level by pointing at its picture.
struct Brush {
  /// What the pointer chooses.
  enum class Aim : std::uint8_t {
    cell,
    area,    ///< each cell that it is dragged over
    side,    ///< a cell and one of its sides
    corner,  ///< like `side`, but picked by the corner to the right on entering there
  };

  std::string name;
  std::string help;
  Shapes icon;
  Aim aim = Aim::cell;
  /// It is seldom needed, so a front end may hide it until the user asks.
  bool is_extra = false;
};

struct Stroke {
  std::string brush;  ///< its name
  Cell cell;
  Heading side = Heading::north;
};

struct Palette {
  /// Empty if the level is edited only as text.
  std::vector<Brush> brushes;
  Size size;
  int longest_side = 0;
};

}  // namespace gridproof

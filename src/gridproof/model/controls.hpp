#pragma once

#include <cstdint>
#include <string>

#include "gridproof/base/grid.hpp"

namespace gridproof {

/// Something that a player does, before a kind has given it a meaning.
struct Gesture {
  enum class Type : std::uint8_t { direction, action, number };

  Type type = Type::action;
  Heading heading = Heading::north;
  int number = 0;  ///< from 1
  Cell cursor;     ///< a cell of the scene
};

struct Controls {
  /// With a cursor, directions move it. An action that is no move picks up what is under the
  /// cursor, and the next direction is then a gesture.
  bool has_cursor = false;
  std::string help;
};

}  // namespace gridproof

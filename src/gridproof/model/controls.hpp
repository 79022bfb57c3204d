#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "gridproof/base/grid.hpp"

namespace gridproof {

/// A player's input, such as an arrow key, before a kind has turned it into a move.
struct Gesture {
  enum class Type : std::uint8_t { direction, action, number };

  Type type = Type::action;
  Heading heading = Heading::north;
  int number = 0;  ///< from 1
  Cell cursor;     ///< a cell of the scene
};

struct Controls {
  /// Whether directions move a cursor. If so, an action that is not a move picks up what is under
  /// the cursor, and the next direction is passed on as a gesture.
  bool has_cursor = false;
  std::string help;
  /// All the moves that there are, if none names a place. Their case does not matter.
  std::vector<std::string> keys = {};  // NOLINT(*-redundant-member-init): may be left out
};

}  // namespace gridproof

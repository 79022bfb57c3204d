#pragma once

#include <optional>
#include <string>
#include <vector>

#include "gridproof/base/input_error.hpp"
#include "gridproof/kinds/sokoban/board.hpp"

namespace gridproof::sokoban {

struct Puzzle {
  Board board;
  /// Set if the board is no valid level. It is kept all the same, so that its pack can go on, and
  /// so that it can be painted into a valid one.
  std::optional<InputError> mistake;

  std::string name;
  std::string author;
  /// Free text, with a line break after each line.
  std::string notes;
  /// The solutions in the file, which may be wrong. The shortest is first.
  std::vector<std::vector<std::string>> stored_solutions;
  /// The level's part of the text pack that it was read from, so that it can be written unchanged.
  std::string source;
};

}  // namespace gridproof::sokoban

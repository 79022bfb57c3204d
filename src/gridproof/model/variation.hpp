#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "gridproof/model/draft.hpp"

namespace gridproof {

/// The cells from one corner to the other, both included.
struct Rectangle {
  Cell top_left;
  Cell bottom_right;
};

/// Reads `2,3` or `2,3..4,6`: a row and a column, counted from 1 at the top left.
std::optional<Rectangle> parse_rectangle(std::string_view text);

/// Which variations of a level to look for.
struct VariationRequest {
  Range length;
  bool is_unique = false;  ///< one shortest solution
  bool is_tidy = false;    ///< no useless object, not even one that the level has already
  /// The lines of the rules that every solution must fire.
  std::vector<int> needed_rules;

  std::vector<Rectangle> locked;
  /// The names of the objects that may change. If there is none, all may.
  std::vector<std::string> changeable;
  /// The text of rules that make the changes, for a game with rules of its own.
  std::optional<std::string> change_rules;
  /// Make each change to the level itself, and not to the best variations so far.
  bool changes_once = false;

  int count = 5;
  std::uint64_t seed = 0;

  /// Adds the locked cells to a level's frame. Throws `Unsupported` if one is off the board.
  Grid<std::uint8_t> with_locks(Grid<std::uint8_t> frame) const;
};

/// Throws `Unsupported` for a board on which random changes would take too long to matter.
void check_can_be_varied(Size size);

/// A level as the start of a search for variations.
struct Origin {
  /// Its first draft is the level itself.
  DraftFactory factory;
  /// Marks the cells that must stay as they are: the level's frame, and those that were locked.
  Grid<std::uint8_t> is_fixed;
  /// The request's changeable objects, by the names that `Draft::pieces` gives them.
  std::vector<std::string> changeable;
};

}  // namespace gridproof

#pragma once

#include <functional>
#include <optional>
#include <string>

#include "gridproof/base/grid.hpp"

namespace gridproof {

/// How to take one element out of a level's plain data, leaving a level that is valid.
template <class Definition>
struct Removal {
  std::string name;  ///< "the wall at (2,3)"
  std::function<void(Definition&)> apply;
  /// Where it is in the level's picture, if it has a place.
  std::optional<Cell> cell = {};  // NOLINT(*-redundant-member-init): may be left out
};

template <class Definition>
using RemovalVisitor = std::function<void(Removal<Definition>)>;

}  // namespace gridproof

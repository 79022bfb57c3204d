#pragma once

#include <functional>
#include <string>

namespace gridproof {

/// How to take one element out of a level's plain data, leaving a level that is valid.
template <class Definition>
struct Removal {
  std::string name;  ///< "the wall at (2,3)"
  std::function<void(Definition&)> apply;
};

template <class Definition>
using RemovalVisitor = std::function<void(Removal<Definition>)>;

}  // namespace gridproof

#pragma once

#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "gridproof/base/grid.hpp"

namespace gridproof {

/// A position as input for a learning agent: for each feature, a plane of zeros and ones. All
/// levels of a kind, or of a game, have the same features, unless they bring pieces of their own.
struct Observation {
  explicit Observation(Size board) : size(board) {}

  /// `has_it` takes a cell.
  template <class HasIt>
  void add(std::string feature, HasIt has_it) {
    features.push_back(std::move(feature));
    for_each_cell(size, [&](Cell cell) { cells.push_back(has_it(cell) ? 1 : 0); });
  }

  Size size;
  std::vector<std::string> features;
  std::vector<std::uint8_t> cells;  ///< by feature, row and column
};

}  // namespace gridproof

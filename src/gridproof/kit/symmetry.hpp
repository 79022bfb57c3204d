#pragma once

#include <functional>
#include <string>

#include "gridproof/base/symmetry.hpp"

namespace gridproof {

/// A canonical form: the least of a grid's eight images, with cells as `describe` writes them.
std::string least_image(Size size, const std::function<std::string(Cell, Symmetry)>& describe);

/// A canonical form under gravity, where only left and right can be swapped. `tile_at` gives a
/// colour from 1, which may be renumbered, or 0 or less for a tile that keeps its number.
std::string least_image_of_blocks(Size size, const std::function<int(Cell)>& tile_at);

}  // namespace gridproof

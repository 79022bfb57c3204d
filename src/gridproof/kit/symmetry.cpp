#include "gridproof/kit/symmetry.hpp"

#include <map>
#include <set>

namespace gridproof {

std::string least_image(Size size, const std::function<std::string(Cell, Symmetry)>& describe) {
  std::set<std::string> images;
  for (const Symmetry symmetry : kSymmetries) {
    Grid<std::string> cells(symmetry.of(size));
    for_each_cell(size,
                  [&](Cell cell) { cells[symmetry.of(cell, size)] = describe(cell, symmetry); });
    std::string image = std::to_string(cells.size().cols);
    for (const std::string& cell : cells.cells()) image += '|' + cell;
    images.insert(image);
  }
  return *images.begin();
}

std::string least_image_of_blocks(Size size, const std::function<int(Cell)>& tile_at) {
  std::set<std::string> images;
  for (const bool is_mirrored : {false, true}) {
    std::map<int, int> names;
    std::string image;
    for_each_cell(size, [&](Cell cell) {
      int tile = tile_at(Symmetry{.flips_cols = is_mirrored}.of(cell, size));
      if (tile > 0) tile = names.try_emplace(tile, std::ssize(names) + 1).first->second;
      image += std::to_string(tile) + ' ';
    });
    images.insert(image);
  }
  return *images.begin();
}

}  // namespace gridproof

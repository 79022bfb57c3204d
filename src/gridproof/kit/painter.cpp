#include "gridproof/kit/painter.hpp"

#include <algorithm>
#include <utility>

#include "gridproof/scene/art.hpp"

namespace gridproof {

Brush eraser(std::string help) {
  const Shapes cross{Shape::line({{-0.22, -0.22}, {0.22, 0.22}}, 0.1, art::kMuted),
                     Shape::line({{-0.22, 0.22}, {0.22, -0.22}}, 0.1, art::kMuted)};
  return {"erase", std::move(help), cross, Brush::Aim::area};
}

Brush wall_brush() {
  return {"wall", "Fills a cell with wall.", {Shape::square(0.8, art::kWall)}, Brush::Aim::area};
}

std::vector<Brush> block_brushes(const std::string& symbols, int highest_colour) {
  const int count = std::clamp(highest_colour + 1, 5, static_cast<int>(symbols.size()));
  std::vector<Brush> brushes;
  for (int colour = 1; colour <= count; ++colour) {
    const char symbol = symbols[colour - 1];
    brushes.push_back(
        {{symbol}, "Drops a block, or changes one.", art::block(colour, symbol).shapes});
  }
  return brushes;
}

Cell clamped(Cell cell, Size size) {
  return {std::min(cell.row, size.rows - 1), std::min(cell.col, size.cols - 1)};
}

}  // namespace gridproof

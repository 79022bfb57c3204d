#include "gridproof/tools/edit/edit.hpp"

#include "gridproof/base/text.hpp"

namespace gridproof {

std::unique_ptr<const Level> paint_level(const Level& level, const Stroke& stroke) {
  const Palette palette = level.paintable().palette();
  if (std::ranges::count(palette.brushes, stroke.brush, &Brush::name) == 0)
    throw Unsupported("this level has no brush " + quote(stroke.brush));
  if (!palette.size.contains(stroke.cell)) throw Unsupported("that is off the board");
  return level.paintable().painted(stroke);
}

std::unique_ptr<const Level> resize_level(const Level& level, Size size) {
  const int longest = level.paintable().palette().longest_side;
  if (std::min(size.rows, size.cols) < 1 || std::max(size.rows, size.cols) > longest)
    throw Unsupported("a board has from 1 to " + std::to_string(longest) + " rows and columns");
  return level.paintable().resized(size);
}

}  // namespace gridproof

#include "gridproof/model/variation.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "gridproof/base/text.hpp"

namespace gridproof {

std::optional<Rectangle> parse_rectangle(std::string_view text) {
  const std::size_t dots = text.find("..");
  const auto from = parse_int_pair(text.substr(0, dots));
  const auto to = dots == std::string_view::npos ? from : parse_int_pair(text.substr(dots + 2));
  if (!from || !to) return std::nullopt;
  const auto [top, bottom] = std::minmax(from->first, to->first);
  const auto [left, right] = std::minmax(from->second, to->second);
  if (top < 1 || left < 1) return std::nullopt;
  return Rectangle{{top - 1, left - 1}, {bottom - 1, right - 1}};
}

void check_can_be_varied(Size size) {
  constexpr int kMostCells = 10'000;
  if (size.area() > kMostCells)
    throw Unsupported(
        fmt::format("the level is too large to vary, expected at most {} cells", kMostCells));
}

Grid<std::uint8_t> VariationRequest::with_locks(Grid<std::uint8_t> frame) const {
  const Size size = frame.size();
  for (const auto& [first, last] : locked) {
    if (!size.contains(first) || !size.contains(last)) {
      throw Unsupported(fmt::format(
          "the cell {},{} cannot be locked, expected a row up to {} and a column up to {}",
          last.row + 1, last.col + 1, size.rows, size.cols));
    }
    for (int row = first.row; row <= last.row; ++row) {
      for (int col = first.col; col <= last.col; ++col) frame[{row, col}] = 1;
    }
  }
  return frame;
}

}  // namespace gridproof

#include "gridproof/kinds/puzzlescript/read/pixels.hpp"

#include <algorithm>
#include <array>

#include "gridproof/base/text.hpp"

namespace gridproof::puzzlescript {
namespace {

constexpr std::array<Cell, 4> kClockwiseSteps{{{-1, 0}, {0, 1}, {1, 0}, {0, -1}}};

/// An arrow counts as it does in a rule that points up.
std::optional<int> quarter_turns_to(std::string_view direction) {
  constexpr std::array<std::string_view, 8> kWords{"up", "right", "down", "left",
                                                   ">",  "v",     "<",    "^"};
  const auto found = std::ranges::find(kWords, direction);
  if (found == kWords.end()) return std::nullopt;
  return static_cast<int>(found - kWords.begin()) % 4;
}

int wrapped_around(std::int64_t at, int side) {
  return static_cast<int>((at % side + side) % side);
}

}  // namespace

std::optional<Transform> transform_named(std::string_view word) {
  using enum Transform::Sort;
  if (word == "-" || word == "|") return Transform{flip, word == "-" ? 2 : 1};
  const std::vector<std::string_view> parts = split(word, ':');
  if (parts.size() < 2 || parts.size() > 3) return std::nullopt;
  const std::optional<int> direction = quarter_turns_to(parts[1]);
  if (!direction) return std::nullopt;
  const bool has_second = parts.size() == 3;
  if (parts[0] == "flip") return Transform{flip, *direction};
  if (parts[0] == "rot") {
    if (!has_second) return Transform{rotate, *direction};
    const std::optional<int> to = quarter_turns_to(parts[2]);
    return to ? std::optional(Transform{rotate, (*to - *direction + 4) % 4}) : std::nullopt;
  }
  const std::optional<int> pixels = has_second ? parse_int(parts[2]) : 1;
  if (!pixels || (parts[0] != "shift" && parts[0] != "translate")) return std::nullopt;
  return Transform{parts[0] == "shift" ? shift : translate, *direction, *pixels};
}

int colour_index(char pixel) {
  constexpr int kDigits = 10;
  if (pixel >= '0' && pixel <= '9') return pixel - '0';
  return pixel >= 'a' && pixel <= 'z' ? kDigits + pixel - 'a' : -1;
}

Pixels::Pixels(const std::vector<std::string>& rows) {
  std::size_t width = 0;
  for (const std::string& row : rows) width = std::max(width, row.size());
  grid_ = Grid<char>({static_cast<int>(rows.size()), static_cast<int>(width)});
  for (int row = 0; row < size().rows; ++row) std::ranges::copy(rows[row], grid_.row(row).begin());
}

/// Makes a sprite of `size`, in which each cell has the pixel that was at `from(cell)`.
template <class From>
void Pixels::rearrange(Size size, From from) {
  Grid<char> next(size);
  for_each_cell(size, [&](Cell cell) { next[cell] = grid_[from(cell)]; });
  grid_ = std::move(next);
}

void Pixels::apply(const Transform& transform) {
  const Cell step = kClockwiseSteps[transform.direction];
  const std::int64_t down = std::int64_t{step.row} * transform.pixels;
  const std::int64_t right = std::int64_t{step.col} * transform.pixels;
  switch (transform.sort) {
    case Transform::Sort::flip:
      return rearrange(size(), [&](Cell to) {
        return step.row != 0 ? Cell{size().rows - 1 - to.row, to.col}
                             : Cell{to.row, size().cols - 1 - to.col};
      });
    case Transform::Sort::rotate:
      for (int turn = 0; turn < transform.direction; ++turn) {
        rearrange({size().cols, size().rows},
                  [&](Cell to) { return Cell{size().rows - 1 - to.col, to.row}; });
      }
      return;
    case Transform::Sort::shift:
      return rearrange(size(), [&](Cell to) {
        return Cell{wrapped_around(to.row - down, size().rows),
                    wrapped_around(to.col - right, size().cols)};
      });
    case Transform::Sort::translate: moved_down_ += down; moved_right_ += right;
  }
}

Grid<Paint> Pixels::painted(std::span<const Paint> colours, Size tile) const {
  const auto centre = [](std::int64_t at, int side) {
    return side * (2 * at + 1) / (std::int64_t{2} * kSpriteSide);
  };
  const auto index_at = [&](Cell cell) {
    if (size().rows == 0) return 0;
    const std::int64_t row = centre(cell.row, tile.rows) + size().rows - tile.rows - moved_down_;
    const std::int64_t col = centre(cell.col, tile.cols) - moved_right_;
    if (row < 0 || row >= size().rows || col < 0 || col >= size().cols) return -1;
    return colour_index(grid_[{static_cast<int>(row), static_cast<int>(col)}]);
  };
  Grid<Paint> sprite({kSpriteSide, kSpriteSide});
  for_each_cell(sprite.size(), [&](Cell cell) {
    const int index = index_at(cell);
    if (index >= 0 && index < std::ssize(colours)) sprite[cell] = colours[index];
  });
  return sprite;
}

}  // namespace gridproof::puzzlescript

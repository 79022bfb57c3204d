#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "gridproof/kinds/puzzlescript/game.hpp"

namespace gridproof::puzzlescript {

/// One of the ways in which PuzzleScript Next changes a sprite.
struct Transform {
  enum class Sort : std::uint8_t { flip, rotate, shift, translate };

  Sort sort = Sort::flip;
  int direction = 0;  ///< in quarter turns clockwise, from up
  int pixels = 0;
};

/// Reads a word in lower case, such as `flip:right`, `rot:up:left` or `shift:down:2`.
std::optional<Transform> transform_named(std::string_view word);

/// Returns the index of a pixel's colour, from 0 to 9 and then from a to z, or -1 if it has none.
int colour_index(char pixel);

/// A sprite as a fork's source has it: of any size, and standing on its tile's bottom left corner.
class Pixels {
 public:
  Pixels() = default;
  /// Short rows are filled up with clear pixels.
  explicit Pixels(const std::vector<std::string>& rows);

  Size size() const { return grid_.size(); }

  void apply(const Transform& transform);

  /// Scales the part that lies on the tile to `kSpriteSide`. With no pixels it is a plain square.
  Grid<Paint> painted(std::span<const Paint> colours, Size tile) const;

 private:
  template <class From>
  void rearrange(Size size, From from);

  Grid<char> grid_;
  std::int64_t moved_down_ = 0;
  std::int64_t moved_right_ = 0;
};

}  // namespace gridproof::puzzlescript

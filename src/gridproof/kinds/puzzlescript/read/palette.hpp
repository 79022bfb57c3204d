#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "gridproof/kinds/puzzlescript/game.hpp"

namespace gridproof::puzzlescript {

/// What the names of colours mean.
struct Palette {
  std::string_view name;
  std::array<Rgb, 21> colours;

  /// Reads a name or a hex code, in lower case.
  std::optional<Paint> paint(std::string_view word) const;
};

const Palette& default_palette();

/// By name or number; null if there is none.
const Palette* find_palette(std::string_view name);

}  // namespace gridproof::puzzlescript

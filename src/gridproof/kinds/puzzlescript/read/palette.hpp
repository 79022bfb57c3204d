#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "gridproof/kinds/puzzlescript/game.hpp"

namespace gridproof::puzzlescript {

/// Maps the names of colours to their values.
struct Palette {
  std::string_view name;
  std::array<Rgb, 21> colours;

  /// Reads a name or a hex code, in lower case.
  std::optional<Paint> paint(std::string_view word) const;

  /// Gives a name another value. Returns false if it is no colour's name.
  bool replace(std::string_view word, Rgb colour);
};

/// Whether it is a hex code such as `#f008`, which only the forks of PuzzleScript know.
constexpr bool has_opacity(std::string_view word) {
  return word.starts_with('#') && (word.size() == 5 || word.size() == 9);
}

const Palette& default_palette();

/// Finds a palette by its name or its number. Returns null if there is none.
const Palette* find_palette(std::string_view name);

}  // namespace gridproof::puzzlescript

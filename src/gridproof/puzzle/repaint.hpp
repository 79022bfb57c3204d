#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "gridproof/puzzle/pack.hpp"

/// Painting on a level, as a change to the text that it was read from.
namespace gridproof {

struct Revision {
  std::string text;
  /// If true, only the level has changed, and comments and layout stand. Otherwise the text was a
  /// contest's input, or laid out oddly, or its format cannot hold the level. Then this is a new
  /// level file with the same levels, under the same opening comments.
  bool is_in_place = true;
  /// That new file as it would be without the change.
  std::string unpainted = {};  // NOLINT(*-redundant-member-init): may be left out
};

// `pack` is all of `text`. Both throw `Unsupported` if the result would be no valid level.
Revision repainted(std::string_view text, const Pack& pack, std::size_t index,
                   const Stroke& stroke);
Revision resized(std::string_view text, const Pack& pack, std::size_t index, Size size);

}  // namespace gridproof

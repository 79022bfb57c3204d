#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "gridproof/model/pack.hpp"

namespace gridproof {

/// The text of a file after a change to one of its levels.
struct Revision {
  std::string text;
  /// If true, only the level has changed, and comments and layout are kept. If false, `text` is a
  /// new level file with the same levels and opening comments. That happens if the original is a
  /// contest's input, is laid out oddly, or has a format that cannot hold the level.
  bool is_in_place = true;
  /// That new file as it would be without the change.
  std::string unpainted = {};  // NOLINT(*-redundant-member-init): may be left out
};

/// The comments above the first level, such as a pack's author, as a level file can hold them.
std::string header_of(std::string_view text, const Pack& pack);

/// The level's table in a level file, without one key.
std::string table_without(const Level& level, std::string_view key);

/// Puts `changed` in the place of a level of `text`, from which `pack` was read. The name, the
/// author and the notes stay. Throws `Unsupported` if it is no valid level.
Revision with_level(std::string_view text, const Pack& pack, std::size_t index,
                    const Level& changed);

}  // namespace gridproof

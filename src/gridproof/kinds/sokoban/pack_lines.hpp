#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

/// Tells the lines of a text pack apart. Nothing marks a board, so it is known by its characters.
namespace gridproof::sokoban {

struct PackLine {
  enum class Role : std::uint8_t {
    blank,
    row,
    moves,
    comment,  ///< never interpreted: a `::` line, or a line from `Comment:` to `Comment-End:`
    text,
  };

  std::string_view text;
  std::string_view ending;  ///< the line break, which the last line may lack
  Role role = Role::text;
  bool starts_board = false;

  /// Without the `;` that may start it, or the white space round it.
  std::string_view words() const;

  /// What follows the colon, if the line is such as `Author: Name`. Case is ignored.
  std::optional<std::string_view> value_of(std::string_view key) const;
};

/// Takes any line breaks, and skips a byte-order mark.
std::vector<PackLine> classify_lines(std::string_view text);

/// Whether the line is a row, perhaps with a typo, and has the player or a box.
bool shows_a_piece(const PackLine& line);

/// Whether the text has only what moves are written with.
bool looks_like_moves(std::string_view text);

}  // namespace gridproof::sokoban

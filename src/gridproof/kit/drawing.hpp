#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "gridproof/base/grid.hpp"
#include "gridproof/base/text_writer.hpp"
#include "gridproof/model/setting.hpp"

namespace gridproof {

/// A line of a board that is drawn as text, or a part of one.
struct Excerpt {
  std::string_view text;
  const char* line_start = nullptr;
  Place line_place;

  /// `part` must lie within the same line.
  Excerpt at(std::string_view part) const { return {part, line_start, line_place}; }
  Place place() const;

  [[noreturn]] void fail(const std::string& message) const;
  [[noreturn]] void unexpected(std::string_view expected) const;
};

/// The lines of a text that are not blank, without the white space around them.
std::vector<Excerpt> lines_of(const Setting& text);

/// The characters of a text that are not white space.
std::vector<std::string_view> split_characters(std::string_view text);

/// A board drawn as text, one line a row. Blank lines, indentation and spaces mean nothing.
class Drawing {
 public:
  enum class Cells : std::uint8_t {
    characters,  ///< one each
    words,       ///< with white space between
  };

  /// Throws at once if the board has more than `max_side` rows or columns.
  Drawing(const Setting& board, Cells cells, int max_side);

  Size size() const { return size_; }

  /// Visits each cell with what is drawn there. Throws at a row of another length.
  void for_each(const std::function<void(Cell, const Excerpt&)>& visit) const;

 private:
  std::vector<std::string_view> cells_of(const Excerpt& line) const;

  Cells cells_;
  std::vector<Excerpt> lines_;
  Size size_;
};

/// Throws unless both sides are from 1 to `max_side`.
void check_board_size(const Setting& board, std::int64_t rows, std::int64_t cols, int max_side);

/// Something that a board has exactly one of, such as its goal.
class Landmark {
 public:
  /// `how` tells a user how to draw it: "G".
  Landmark(std::string_view name, std::string_view how) : name_(name), how_(how) {}

  void draw_at(Cell cell, const Excerpt& symbol);

  /// Where it is drawn, or where `setting` puts it instead. The setting may be null.
  Cell locate(const Setting& board, const Setting* setting, Size size, int origin) const;

 private:
  std::string_view name_;
  std::string_view how_;
  std::optional<Cell> cell_;
};

/// `^`, `>`, `v` or `<`.
std::string_view arrow(Heading heading);
std::optional<Heading> parse_arrow(std::string_view text);

/// Writes the key `board`, with its cells one space apart and aligned to the right.
void write_drawing(Size size, const std::function<std::string(Cell)>& symbol_at, int cell_width,
                   TextWriter& out);

}  // namespace gridproof

#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "gridproof/kinds/puzzlescript/read/remarks.hpp"

/// The first stage: a source as sections of lines, in lower case and without comments.
namespace gridproof::puzzlescript {

struct Token {
  std::string text;
  Place place;

  bool operator==(std::string_view word) const { return text == word; }

  /// Whether it is one of some words with spaces between them.
  bool is_in(std::string_view words) const;
};

using Tokens = std::vector<Token>;

struct Line {
  int number = 0;
  /// Comments are blanked out, so that columns stay as they were.
  std::string text;
  /// Of the first comment that is followed by more text; 0 if there is none.
  int comment_column = 0;
  /// As it was written.
  std::string original = {};  // NOLINT(*-redundant-member-init): lets callers leave it out

  Place place() const;

  /// What the official engine takes for a rule or a win condition: all up to the first ( that has
  /// something before it. That can include the end of a comment.
  Line before_comment() const;

  /// Its words. Each of `marks`, with spaces between them, is a word even where others touch it.
  Tokens tokens(std::string_view marks = {}) const;
};

enum class Section : std::uint8_t {
  prelude,
  objects,
  legend,
  sounds,
  layers,
  rules,
  win_conditions,
  levels
};

/// Lines that hold only a comment are left out. Blank ones are kept, as they part objects and
/// levels. Throws `InputError` for a mistyped heading that would lose its section.
class Source {
 public:
  Source(std::string_view text, Remarks& remarks);

  const std::vector<Line>& operator[](Section section) const {
    return lines_[static_cast<int>(section)];
  }

  /// Of its heading, or of the text's start.
  Place place_of(Section section) const { return headings_[static_cast<int>(section)]; }

  bool has(Section section) const { return is_there_[static_cast<int>(section)]; }

 private:
  static constexpr int kSections = 8;

  bool take_heading(const Line& line, Remarks& remarks);

  std::array<std::vector<Line>, kSections> lines_;
  std::array<Place, kSections> headings_;
  int current_ = 0;
  std::array<bool, kSections> is_there_{true};
};

/// In lower case.
std::string_view heading_of(Section section);

/// Whether a text has the headings of a game.
bool resembles(std::string_view text);

/// Refuses something that only PuzzleScript Plus or PuzzleScript Next has.
void refuse_dialect(const Token& token, std::string_view what, Remarks& remarks);

}  // namespace gridproof::puzzlescript

#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "gridproof/kinds/puzzlescript/read/dialect.hpp"
#include "gridproof/kinds/puzzlescript/read/remarks.hpp"

/// The first stage splits a source into sections of lines without comments. They are in lower case,
/// unless the game is `case_sensitive`.
namespace gridproof::puzzlescript {

/// Whether `word` is one of `keywords`, which are separated by single spaces. Case does not count.
bool is_among(std::string_view word, std::string_view keywords);

/// Whether a text starts with a keyword. Case does not count.
bool starts_with_word(std::string_view text, std::string_view keyword);

struct Token {
  std::string text;
  Place place;

  /// Compares with a keyword, so case does not count. To compare names, use `text`.
  bool operator==(std::string_view word) const;

  /// Whether the token is one of `words`, which are separated by single spaces.
  bool is_in(std::string_view words) const;
};

using Tokens = std::vector<Token>;

struct Line {
  int number = 0;
  /// Comments are blanked out, so that columns stay as they were.
  std::string text;
  /// The column of the first comment that is followed by more text, or 0 if there is none.
  int comment_column = 0;
  /// The line as it was written, with its capitals and its comments in brackets.
  std::string original = {};  // NOLINT(*-redundant-member-init): lets callers leave it out
  Dialect dialect = {};       // NOLINT(*-redundant-member-init)
  /// In the levels, the text of a one-line comment that belongs to this line and stands above it.
  std::string comment_above = {};  // NOLINT(*-redundant-member-init)

  Place place() const;

  /// Returns some of its text as names are compared: in lower case, unless case counts.
  std::string in_its_case(std::string_view written) const;

  /// Returns `original` from the column `first` up to the column `end`.
  std::string written_between(int first, int end) const;

  /// Returns the text up to the first ( that does not start the line. The official engine reads
  /// this part as the rule or win condition, even if it includes the end of a comment.
  Line before_comment() const;

  /// Splits the line into words. Each of the space-separated `marks` is always a word by itself.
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

/// Lines that hold only a comment are left out. Blank ones are kept, since they separate objects
/// and levels. The constructor throws `InputError` if a mistyped heading would lose a section.
class Source {
 public:
  Source(std::string_view text, Remarks& remarks);

  const std::vector<Line>& operator[](Section section) const {
    return lines_[static_cast<int>(section)];
  }

  /// Returns the place of the section's heading, or the start of the text if it has none.
  Place place_of(Section section) const { return headings_[static_cast<int>(section)]; }

  bool has(Section section) const { return is_there_[static_cast<int>(section)]; }

  Dialect dialect() const { return dialect_; }

  /// Splits another text, which holds only rules, as this source's RULES section is split.
  std::vector<Line> rule_lines_of(std::string_view text, Remarks& remarks) const;

 private:
  static constexpr int kSections = 8;

  bool take_heading(const Line& line, Remarks& remarks);
  void check_order(const Line& heading, int section, Remarks& remarks) const;
  bool take_tags(const Line& line, Remarks& remarks);

  std::array<std::vector<Line>, kSections> lines_;
  std::array<Place, kSections> headings_;
  int current_ = 0;
  std::array<bool, kSections> is_there_{true};
  Dialect dialect_;
  std::optional<Token> tags_heading_;  // set inside a TAGS or MAPPINGS section
};

/// Returns the heading in lower case.
std::string_view heading_of(Section section);

/// Returns the section that a word heads, whatever its case.
std::optional<Section> section_headed(std::string_view word);

/// Whether a text has the headings of a game.
bool resembles(std::string_view text);

/// Reports a fatal mistake for a feature that only PuzzleScript Plus or PuzzleScript Next has.
void refuse_dialect(const Token& token, std::string_view what, Remarks& remarks);

}  // namespace gridproof::puzzlescript

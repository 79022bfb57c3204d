#pragma once

#include <optional>
#include <string_view>

#include "gridproof/kinds/puzzlescript/read/source.hpp"

namespace gridproof::puzzlescript {

/// Blanks out comments, which can nest and can span lines. It is given a text line by line.
class CommentEraser {
 public:
  CommentEraser(Dialect dialect, Remarks& remarks) : dialect_(dialect), remarks_(remarks) {}

  /// Returns nothing if the official engine skips the line.
  std::optional<Line> erase(int number, std::string_view original, Section section);

  /// Whether the latest line ended inside a comment.
  bool is_open() const { return depth_ > 0; }

  /// Warns if the text has ended inside a comment.
  void finish();

 private:
  void take(char32_t code, std::string_view rest, Place place);
  bool starts_free_text(std::string_view rest) const;
  bool starts_slash_comment(std::string_view rest) const;
  bool continues_word(char32_t code) const;
  bool erases(char32_t code, Place place);

  Dialect dialect_;
  Remarks& remarks_;
  int depth_ = 0;
  Place opening_;
  // These describe the current line.
  Section section_ = Section::prelude;
  Line line_;
  int first_comment_ = 0;
  bool has_text_ = false;
  bool starts_with_stray_ = false;
  bool ends_with_stray_ = false;
  bool is_free_text_ = false;
  bool is_slash_comment_ = false;
  bool follows_brackets_ = false;
};

}  // namespace gridproof::puzzlescript

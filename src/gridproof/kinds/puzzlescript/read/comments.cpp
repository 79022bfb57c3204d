#include "gridproof/kinds/puzzlescript/read/comments.hpp"

#include "gridproof/base/text.hpp"
#include "gridproof/base/unicode.hpp"
#include "gridproof/kinds/puzzlescript/read/scanner.hpp"

namespace gridproof::puzzlescript {

std::optional<Line> CommentEraser::erase(int number, std::string_view original, Section section) {
  section_ = section;
  line_ = {number, {}, 0, std::string(original), dialect_};
  line_.dialect.is_case_sensitive &= section != Section::prelude;  // it has no names
  first_comment_ = depth_ > 0 ? 1 : 0;
  has_text_ = starts_with_stray_ = ends_with_stray_ = false;
  is_free_text_ = is_slash_comment_ = follows_brackets_ = false;
  const std::string text = line_.in_its_case(original);
  int column = 0;
  for_each_character(text, [&](Character c, std::size_t at) {
    if (!is_slash_comment_) take(c.code, std::string_view(text).substr(at), {number, ++column});
  });
  if (is_slash_comment_) line_.original = line_.written_between(1, column);

  if (!has_text_) {
    // A space after a comment makes its line a blank one, except in PuzzleScript Next.
    const bool is_blank_line =
        dialect_.has_slash_comments ? trim(original).empty() : !original.ends_with(')');
    if (!is_blank_line || depth_ > 0 || starts_with_stray_) return std::nullopt;
    return Line{number, {}, 0};
  }
  if (!(section == Section::legend ? ends_with_stray_ : starts_with_stray_))
    return std::move(line_);
  remarks_.warn(line_.place(), "this line is ignored, because of its stray )");
  if (section == Section::rules) remarks_.drop_rule(line_.place());
  return std::nullopt;
}

void CommentEraser::finish() {
  if (is_open()) remarks_.warn(opening_, "this comment is never closed");
}

/// Takes the character `code`, with which `rest` starts.
void CommentEraser::take(char32_t code, std::string_view rest, Place place) {
  const bool is_in_word = section_ == Section::rules && continues_word(code);
  if (depth_ == 0 && !is_free_text_) {
    is_slash_comment_ = starts_slash_comment(rest);
    if (is_slash_comment_) return;
    is_free_text_ = !is_in_word && starts_free_text(rest);
  }
  if ((!is_free_text_ && !is_in_word && erases(code, place)) || is_blank(code)) {
    line_.text += ' ';
  } else {
    append_utf8(line_.text, code);
    line_.comment_column = first_comment_;
    has_text_ = true;
    if (code == '[' || code == ']') follows_brackets_ = code == ']';
    ends_with_stray_ = false;
  }
}

/// A message and its like take the rest of their line, including any brackets.
bool CommentEraser::starts_free_text(std::string_view rest) const {
  const auto word = [&] { return rest.substr(0, name_length(rest)); };
  switch (section_) {
    case Section::prelude:
      return dialect_.has_slash_comments && !has_text_ && is_among(word(), kTextOptions);
    case Section::objects:
      return dialect_.is_fork &&
             (starts_with_word(rest, "text:") || (!has_text_ && rest.starts_with('{')));
    case Section::rules:  // inside a cell, "log" can be an object
      return same_word(word(), "message") ||
             (dialect_.is_fork && is_among(word(), "status log") && follows_brackets_);
    case Section::levels: return !has_text_ && starts_with_word(rest, "message");
    default: return false;
  }
}

/// Inside a row of a map, a slash is a symbol.
bool CommentEraser::starts_slash_comment(std::string_view rest) const {
  return dialect_.has_slash_comments && rest.starts_with("//") &&
         (section_ != Section::levels || !has_text_ || line_.text.ends_with(' '));
}

/// In a rule, a round bracket that touches a word is part of that word.
bool CommentEraser::continues_word(char32_t code) const {
  const std::string_view text = line_.text;
  if (!has_text_ || text.ends_with("->") ||
      text.substr(text.size() - 1).find_first_of(" []|=") == 0)
    return false;
  return code != '(' || !section_headed(trim(text));
}

bool CommentEraser::erases(char32_t code, Place place) {
  if (code == '(' && depth_++ == 0) {
    opening_ = place;
    if (first_comment_ == 0) first_comment_ = place.column;
  }
  if (depth_ > 0) {
    if (code == ')') --depth_;
    return true;
  }
  // A stray ) is ordinary text in a title, and an unknown symbol in a map.
  if (code != ')' || (has_text_ && (section_ == Section::prelude || section_ == Section::levels)))
    return false;
  remarks_.warn(place, "this ) closes no comment");
  starts_with_stray_ |= !has_text_;
  ends_with_stray_ = true;
  return true;
}

}  // namespace gridproof::puzzlescript

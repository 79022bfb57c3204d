#include "gridproof/kinds/puzzlescript/read/source.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <optional>
#include <ranges>
#include <span>

#include "gridproof/base/text.hpp"
#include "gridproof/base/unicode.hpp"
#include "gridproof/kinds/puzzlescript/read/mistyped_heading.hpp"
#include "gridproof/kinds/puzzlescript/read/scanner.hpp"

namespace gridproof::puzzlescript {
namespace {

constexpr std::array<std::string_view, 8> kHeadingWords{
    "", "objects", "legend", "sounds", "collisionlayers", "rules", "winconditions", "levels"};

/// Whether a message starts at `at`. A message takes the rest of its line, including any brackets.
bool starts_message(Section section, std::string_view line, std::size_t at, bool is_first_word) {
  constexpr std::string_view kWord = "message";
  if (!line.substr(at).starts_with(kWord)) return false;
  if (section == Section::levels) return is_first_word;
  return section == Section::rules && name_length(line.substr(at)) == kWord.size();
}

/// Blanks out comments, which can nest and can span lines.
class CommentEraser {
 public:
  explicit CommentEraser(Remarks& remarks) : remarks_(remarks) {}

  bool is_open() const { return depth_ > 0; }
  Place opening() const { return opening_; }

  /// Returns nothing if the official engine skips the line.
  std::optional<Line> erase(int number, std::string_view original, Section section) {
    const std::string text = lower_case(original);
    line_ = {number, {}, 0, std::string(original)};
    first_comment_ = depth_ > 0 ? 1 : 0;
    has_text_ = starts_with_stray_ = ends_with_stray_ = is_message_ = false;
    int column = 0;
    for_each_character(text, [&](Character c, std::size_t at) {
      const bool is_in_word = section == Section::rules && continues_word(c.code);
      is_message_ |= depth_ == 0 && !is_in_word && starts_message(section, text, at, !has_text_);
      const Place place{number, ++column};
      const bool is_erased = !is_message_ && !is_in_word && erases(c.code, place, section);
      if (is_erased || is_blank(c.code)) {
        line_.text += ' ';
      } else {
        line_.text += text.substr(at, c.bytes);
        line_.comment_column = first_comment_;
        has_text_ = true;
        ends_with_stray_ = false;
      }
    });
    if (!has_text_) {
      // A space after a comment makes its line a blank one.
      const bool is_blank_line = depth_ == 0 && !starts_with_stray_ && !original.ends_with(')');
      return is_blank_line ? std::optional(Line{number, {}, 0}) : std::nullopt;
    }
    if (!(section == Section::legend ? ends_with_stray_ : starts_with_stray_))
      return std::move(line_);
    remarks_.warn(line_.place(), "this line is ignored, because of its stray )");
    if (section == Section::rules) remarks_.drop_rule(line_.place());
    return std::nullopt;
  }

 private:
  /// In a rule, a round bracket that touches a word is part of that word.
  bool continues_word(char32_t code) const {
    const std::string_view text = line_.text;
    if (!has_text_ || text.ends_with("->") ||
        text.substr(text.size() - 1).find_first_of(" []|=") == 0)
      return false;
    return code != '(' || std::ranges::count(kHeadingWords, trim(text)) == 0;
  }

  bool erases(char32_t code, Place place, Section section) {
    if (code == '(' && depth_++ == 0) {
      opening_ = place;
      if (first_comment_ == 0) first_comment_ = place.column;
    }
    if (depth_ > 0) {
      if (code == ')') --depth_;
      return true;
    }
    // A stray ) is ordinary text in a title, and an unknown symbol in a map.
    if (code != ')' || (has_text_ && (section == Section::prelude || section == Section::levels)))
      return false;
    remarks_.warn(place, "this ) closes no comment");
    starts_with_stray_ |= !has_text_;
    ends_with_stray_ = true;
    return true;
  }

  Remarks& remarks_;
  int depth_ = 0;
  Place opening_;
  // These describe the current line.
  Line line_;
  int first_comment_ = 0;
  bool has_text_ = false;
  bool starts_with_stray_ = false;
  bool ends_with_stray_ = false;
  bool is_message_ = false;
};

/// A row of equals signs only decorates a heading. In a map, = can also be a symbol.
bool is_underline(const Line& line, Section section) {
  if (!trim(line.text).starts_with('=')) return false;
  return section != Section::levels || line.text.find_first_not_of(" =") == std::string::npos;
}

}  // namespace

bool Token::is_in(std::string_view words) const {
  return std::ranges::any_of(std::views::split(words, ' '),
                             [&](auto word) { return std::ranges::equal(word, text); });
}

Place Line::place() const {
  return {number, 1 + static_cast<int>(std::min(text.find_first_not_of(' '), text.size()))};
}

Line Line::before_comment() const {
  Line head{number, {}, 0};
  bool has_started = false;
  bool has_ended = false;
  for_each_character(lower_case(original), [&](Character c, std::size_t) {
    has_ended |= has_started && c.code == '(';
    has_started |= c.code != '(';
    if (!has_ended) append_utf8(head.text, !has_started || is_blank(c.code) ? ' ' : c.code);
  });
  return head;
}

Tokens Line::tokens(std::string_view marks) const {
  const auto all_marks = split_words(marks);
  Tokens found;
  int column = 0;
  std::size_t mark_end = 0;
  bool is_in_word = false;
  for_each_character(text, [&](Character c, std::size_t at) {
    ++column;
    if (at < mark_end) return;
    const std::string_view rest = std::string_view(text).substr(at);
    const auto mark =
        std::ranges::find_if(all_marks, [&](auto word) { return rest.starts_with(word); });
    if (mark != all_marks.end()) {
      found.push_back({std::string(*mark), {number, column}});
      mark_end = at + mark->size();
    } else if (c.code != ' ') {
      if (!is_in_word) found.push_back({{}, {number, column}});
      found.back().text += rest.substr(0, c.bytes);
    }
    is_in_word = mark == all_marks.end() && c.code != ' ';
  });
  return found;
}

Source::Source(std::string_view text, Remarks& remarks) {
  CommentEraser comments(remarks);
  HeadingFinder mistyped;
  int number = 0;
  for_each_line(text, [&](std::string_view raw) {
    const auto section = static_cast<Section>(current_);
    std::optional<Line> line = comments.erase(++number, raw, section);
    if (!line || take_heading(*line, remarks)) return;
    if (section != Section::levels) mistyped.consider(*line, section);
    if (!is_underline(*line, section)) return lines_[current_].push_back(std::move(*line));
    if (trim(line->text).find_first_not_of('=') == std::string::npos) return;
    remarks.error(line->place(), "this line is ignored, as it starts with an equals sign");
    if (section == Section::rules) remarks.drop_rule(line->place());
  });
  if (comments.is_open()) remarks.warn(comments.opening(), "this comment is never closed");
  mistyped.report(*this, remarks);
}

std::vector<Line> Source::rule_lines_of(std::string_view text, Remarks& remarks) const {
  CommentEraser comments(remarks);
  std::vector<Line> lines;
  int number = 0;
  for_each_line(text, [&](std::string_view raw) {
    std::optional<Line> line = comments.erase(++number, raw, Section::rules);
    if (line && !line->text.empty()) lines.push_back(std::move(*line));
  });
  if (comments.is_open()) remarks.warn(comments.opening(), "this comment is never closed");
  return lines;
}

bool Source::take_heading(const Line& line, Remarks& remarks) {
  if (current_ == static_cast<int>(Section::levels)) return false;  // a map can spell anything
  const std::string_view words = trim(line.text);
  if (current_ <= 1 && (words == "tags" || words == "mappings") && lines_[1].empty())
    refuse_dialect({std::string(words), line.place()}, "the section", remarks);
  const std::string_view first = words.substr(0, name_length(words));
  const auto section =
      static_cast<int>(std::ranges::find(kHeadingWords, first) - kHeadingWords.begin());
  if (section == 0 || section == kSections) return false;

  if (first != words)
    remarks.error(line.place(), "only a comment should follow the heading " + quote(first));
  if (is_there_[section]) remarks.error(line.place(), "there is a second heading " + quote(first));
  if (!is_there_[section - 1]) {
    remarks.error(line.place(), fmt::format("the section {} should come before {}: the order is {}",
                                            quote(kHeadingWords[section - 1]), quote(first),
                                            fmt::join(std::span(kHeadingWords).subspan(1), ", ")));
  }
  current_ = section;
  headings_[section] = line.place();
  is_there_[section] = true;
  return true;
}

std::string_view heading_of(Section section) { return kHeadingWords[static_cast<int>(section)]; }

bool resembles(std::string_view text) {
  std::array<bool, kHeadingWords.size()> is_there{};
  for_each_line(text, [&](std::string_view line) {
    if (line.size() > 200) return;
    const std::string_view word = trim(line.substr(0, line.find('(')));
    for (std::size_t i = 1; i < kHeadingWords.size(); ++i)
      is_there[i] |= same_word(word, kHeadingWords[i]);
  });
  return std::ranges::count(is_there, true) >= 3;
}

void refuse_dialect(const Token& token, std::string_view what, Remarks& remarks) {
  remarks.fail(
      token.place,
      fmt::format(
          "{} {} is from PuzzleScript Plus or PuzzleScript Next, expected standard PuzzleScript",
          what, quote(token.text)));
}

}  // namespace gridproof::puzzlescript

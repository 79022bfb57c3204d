#include "gridproof/kinds/puzzlescript/read/source.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <optional>
#include <ranges>
#include <span>
#include <utility>

#include "gridproof/base/text.hpp"
#include "gridproof/base/unicode.hpp"
#include "gridproof/kinds/puzzlescript/read/comments.hpp"
#include "gridproof/kinds/puzzlescript/read/mistyped_heading.hpp"
#include "gridproof/kinds/puzzlescript/read/scanner.hpp"

namespace gridproof::puzzlescript {
namespace {

constexpr std::array<std::string_view, 8> kHeadingWords{
    "", "objects", "legend", "sounds", "collisionlayers", "rules", "winconditions", "levels"};

/// Follows the lines of a text, and finds the one-line comment that belongs to the next of them.
class CommentAbove {
 public:
  /// Takes a line that holds only comments or nothing. `is_whole` says that none runs over its
  /// ends.
  void skip(std::string_view raw, bool is_whole) {
    const std::string_view line = trim(raw);
    if (line.empty()) {
      // A comment that touches the map above it, and not the one below, is about the former.
      if (is_under_text_) comment_.clear();
      is_under_text_ = false;
    } else if (is_whole && line.starts_with("//")) {
      comment_ = line.substr(2);
    } else if (is_whole && line.starts_with('(') && line.ends_with(')')) {
      comment_ = line.substr(1, line.size() - 2);
    } else {
      comment_.clear();
    }
  }

  std::string take() {
    is_under_text_ = true;
    return std::exchange(comment_, {});
  }

 private:
  std::string comment_;
  bool is_under_text_ = false;
};

/// A row of equals signs only decorates a heading. In a map, = can also be a symbol.
bool is_underline(const Line& line, Section section) {
  if (!trim(line.text).starts_with('=')) return false;
  return section != Section::levels || line.text.find_first_not_of(" =") == std::string::npos;
}

}  // namespace

bool is_among(std::string_view word, std::string_view keywords) {
  return std::ranges::any_of(std::views::split(keywords, ' '), [&](auto keyword) {
    return same_word(word, std::string_view(keyword.begin(), keyword.end()));
  });
}

bool starts_with_word(std::string_view text, std::string_view keyword) {
  return same_word(text.substr(0, keyword.size()), keyword);
}

bool Token::operator==(std::string_view word) const { return same_word(text, word); }

bool Token::is_in(std::string_view words) const { return is_among(text, words); }

Place Line::place() const {
  return {number, 1 + static_cast<int>(std::min(text.find_first_not_of(' '), text.size()))};
}

std::string Line::in_its_case(std::string_view written) const {
  return dialect.is_case_sensitive ? valid_utf8(written) : lower_case(written);
}

std::string Line::written_between(int first, int end) const {
  std::string part;
  int column = 1;
  for_each_character(original, [&](Character c, std::size_t) {
    if (column >= first && column < end) append_utf8(part, c.code);
    ++column;
  });
  return part;
}

Line Line::before_comment() const {
  Line head{number, {}, 0, {}, dialect};
  bool has_started = false;
  bool has_ended = false;
  for_each_character(in_its_case(original), [&](Character c, std::size_t) {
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

Source::Source(std::string_view text, Remarks& remarks) : dialect_(dialect_of(text)) {
  CommentEraser comments(dialect_, remarks);
  CommentAbove above;
  HeadingFinder mistyped;
  int number = 0;
  for_each_line(text, [&](std::string_view raw) {
    const auto section = static_cast<Section>(current_);
    const bool was_open = comments.is_open();
    std::optional<Line> line = comments.erase(++number, raw, section);
    if (section == Section::levels) {
      if (!line || line->text.empty()) {
        above.skip(raw, !was_open && !comments.is_open());
      } else {
        line->comment_above = above.take();
      }
    }
    if (!line || take_heading(*line, remarks) || take_tags(*line, remarks)) return;
    if (section != Section::levels) mistyped.consider(*line, section);
    if (!is_underline(*line, section)) return lines_[current_].push_back(std::move(*line));
    if (trim(line->text).find_first_not_of('=') == std::string::npos) return;
    remarks.error(line->place(), "this line is ignored, as it starts with an equals sign");
    if (section == Section::rules) remarks.drop_rule(line->place());
  });
  comments.finish();
  mistyped.report(*this, remarks);
}

std::vector<Line> Source::rule_lines_of(std::string_view text, Remarks& remarks) const {
  CommentEraser comments(dialect_, remarks);
  std::vector<Line> lines;
  int number = 0;
  for_each_line(text, [&](std::string_view raw) {
    std::optional<Line> line = comments.erase(++number, raw, Section::rules);
    if (line && !line->text.empty()) lines.push_back(std::move(*line));
  });
  comments.finish();
  return lines;
}

bool Source::take_heading(const Line& line, Remarks& remarks) {
  const std::string_view words = trim(line.text);
  const std::string_view first = words.substr(0, name_length(words));
  const std::optional<Section> headed = section_headed(first);
  if (!headed) return false;
  // A map can spell anything, but PuzzleScript Next takes its sections in any order.
  if (current_ == static_cast<int>(Section::levels) && (!dialect_.is_fork || first != words))
    return false;

  const auto section = static_cast<int>(*headed);
  if (first != words)
    remarks.error(line.place(), "only a comment should follow the heading " + quote(first));
  if (!dialect_.is_fork) check_order(line, section, remarks);
  current_ = section;
  headings_[section] = line.place();
  is_there_[section] = true;
  tags_heading_.reset();
  return true;
}

void Source::check_order(const Line& heading, int section, Remarks& remarks) const {
  const std::string word = quote(kHeadingWords[section]);
  if (is_there_[section]) remarks.error(heading.place(), "there is a second heading " + word);
  if (is_there_[section - 1]) return;
  remarks.error(heading.place(),
                fmt::format("the section {} should come before {}: the order is {}",
                            quote(kHeadingWords[section - 1]), word,
                            fmt::join(std::span(kHeadingWords).subspan(1), ", ")));
}

/// Takes the lines of a TAGS or MAPPINGS section, and refuses the game unless that is empty.
bool Source::take_tags(const Line& line, Remarks& remarks) {
  const std::string_view words = trim(line.text);
  const bool is_before_objects = current_ <= 1 && lines_[1].empty();
  if ((dialect_.is_fork || is_before_objects) && is_among(words, "tags mappings")) {
    tags_heading_ = {lower_case(words), line.place()};
    return true;
  }
  if (tags_heading_ && !words.empty() && !is_underline(line, Section::prelude))
    refuse_dialect(*tags_heading_, "the section", remarks);
  return tags_heading_.has_value();
}

std::string_view heading_of(Section section) { return kHeadingWords[static_cast<int>(section)]; }

std::optional<Section> section_headed(std::string_view word) {
  for (std::size_t i = 1; i < kHeadingWords.size(); ++i) {
    if (same_word(word, kHeadingWords[i])) return static_cast<Section>(i);
  }
  return std::nullopt;
}

bool resembles(std::string_view text) {
  std::array<bool, kHeadingWords.size()> is_there{};
  for_each_line(text, [&](std::string_view line) {
    if (line.size() > 200) return;
    if (const auto section = section_headed(trim(line.substr(0, line.find_first_of("(/")))))
      is_there[static_cast<int>(*section)] = true;
  });
  return std::ranges::count(is_there, true) >= 3;
}

void refuse_dialect(const Token& token, std::string_view what, Remarks& remarks) {
  remarks.refuse(
      token.place,
      fmt::format(
          "{} {} is from PuzzleScript Plus or PuzzleScript Next, expected standard PuzzleScript",
          what, quote(token.text)));
}

}  // namespace gridproof::puzzlescript

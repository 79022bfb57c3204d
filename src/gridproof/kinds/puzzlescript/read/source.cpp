#include "gridproof/kinds/puzzlescript/read/source.hpp"

#include <fmt/format.h>

#include <span>

#include "gridproof/base/letter_case.hpp"
#include "gridproof/base/text.hpp"

namespace gridproof::puzzlescript {
namespace {

constexpr std::array<std::string_view, 8> kHeadingWords{
    "", "objects", "legend", "sounds", "collisionlayers", "rules", "winconditions", "levels"};

bool is_word_character(char c) {
  return (c >= 'a' && c <= 'z') || (c >= '0' && c <= '9') || c == '_' || (c & 0x80) != 0;
}

/// Whether a message starts at `at`. It takes the rest of its line, brackets and all.
bool starts_message(Section section, std::string_view line, std::size_t at, bool is_first_word) {
  constexpr std::string_view kWord = "message";
  if (!line.substr(at).starts_with(kWord)) return false;
  if (section == Section::levels) return is_first_word;
  const bool stands_alone =
      (at == 0 || !is_word_character(line[at - 1])) &&
      (at + kWord.size() == line.size() || !is_word_character(line[at + kWord.size()]));
  return section == Section::rules && stands_alone;
}

/// Comments nest, and go on from line to line.
class CommentEraser {
 public:
  bool is_open() const { return depth_ > 0; }
  Place opening() const { return opening_; }

  Line erase(int number, const std::string& text, Section section, Remarks& remarks) {
    Line line{number, {}, 0};
    int column = 0;
    int first_comment = depth_ > 0 ? 1 : 0;
    bool has_text = false;
    bool is_message = false;
    for_each_character(text, [&](Character c, std::size_t at) {
      ++column;
      is_message = is_message || (depth_ == 0 && starts_message(section, text, at, !has_text));
      if (!is_message && c.code == '(' && depth_++ == 0) {
        opening_ = {number, column};
        if (first_comment == 0) first_comment = column;
      }
      const bool closes = !is_message && c.code == ')';
      // In a map or the legend, a lone bracket can be a symbol.
      const bool is_stray = closes && depth_ == 0 &&
                            (section == Section::rules || section == Section::prelude ||
                             section == Section::win_conditions);
      if (is_stray) remarks.warn({number, column}, "this ) closes no comment");
      if (depth_ > 0 || is_stray || is_blank(c.code)) {
        line.text += ' ';
      } else {
        line.text += text.substr(at, c.bytes);
        line.comment_column = first_comment;
        has_text = true;
      }
      if (closes && depth_ > 0) --depth_;
    });
    return line;
  }

 private:
  int depth_ = 0;
  Place opening_;
};

}  // namespace

bool Token::is_in(std::string_view words) const {
  for (std::size_t at = words.find(text); at != std::string_view::npos;
       at = words.find(text, at + 1)) {
    const std::size_t end = at + text.size();
    if ((at == 0 || words[at - 1] == ' ') && (end == words.size() || words[end] == ' '))
      return true;
  }
  return false;
}

Place Line::place() const {
  return {number, 1 + static_cast<int>(std::min(text.find_first_not_of(' '), text.size()))};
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
  CommentEraser comments;
  int number = 0;
  for_each_line(text, [&](std::string_view raw) {
    const bool is_blank_line = !comments.is_open() && trim(raw).empty();
    Line line = comments.erase(++number, lower_case(raw), static_cast<Section>(current_), remarks);
    if (is_blank_line) return lines_[current_].push_back({number, {}, 0});
    if (line.text.find_first_not_of(" =") == std::string::npos || take_heading(line, remarks))
      return;
    lines_[current_].push_back(std::move(line));
  });
  if (comments.is_open()) remarks.warn(comments.opening(), "this comment is never closed");
}

bool Source::take_heading(const Line& line, Remarks& remarks) {
  if (current_ == static_cast<int>(Section::levels)) return false;  // a map can spell anything
  const std::string_view words = trim(line.text);
  if (current_ <= 1 && (words == "tags" || words == "mappings") && lines_[1].empty()) {
    refuse_dialect({std::string(words), line.place()}, "the section", remarks);
  }
  const std::string_view first =
      words.substr(0, std::ranges::find_if_not(words, is_word_character) - words.begin());
  const auto section =
      static_cast<int>(std::ranges::find(kHeadingWords, first) - kHeadingWords.begin());
  if (section == 0 || section == kSections) return false;

  if (first != words)
    remarks.warn(line.place(), "only a comment should follow the heading " + quote(first));
  if (section != current_ + 1) {
    remarks.warn(line.place(),
                 fmt::format("the section {} is out of place: the order is {}", quote(first),
                             fmt::join(std::span(kHeadingWords).subspan(1), ", ")));
  }
  current_ = section;
  headings_[section] = line.place();
  return true;
}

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

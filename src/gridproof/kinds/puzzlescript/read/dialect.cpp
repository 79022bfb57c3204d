#include "gridproof/kinds/puzzlescript/read/dialect.hpp"

#include "gridproof/base/text.hpp"
#include "gridproof/kinds/puzzlescript/read/comments.hpp"
#include "gridproof/kinds/puzzlescript/read/scanner.hpp"

namespace gridproof::puzzlescript {
namespace {

/// PuzzleScript Next allows `//` only in a game whose prelude has it as the first comment.
bool first_comment_has_slashes(std::string_view text) {
  for (const std::string_view line : split(text, '\n')) {
    const std::vector<std::string_view> words = split_words(line);
    if (words.empty() || is_among(words[0], kTextOptions)) continue;
    for (const std::string_view word : words) {
      if (word.starts_with("//")) return true;
      if (word.starts_with('(')) return false;
    }
    if (section_headed(words[0].substr(0, name_length(words[0])))) return false;
  }
  return false;
}

bool is_fork_option(const Line& line) {
  const Token key = Scanner(line).take_name();
  if (key == "color_palette") return line.text.find('#') != std::string::npos;
  return key.is_in(kForkPresentation) || key.is_in(kForkPlay) || key == "case_sensitive" ||
         is_among(trim(line.text), "tags mappings");
}

bool only_a_fork_knows(const Line& line, Section section) {
  const std::vector<std::string_view> words = split_words(line.text);
  switch (section) {
    case Section::prelude: return is_fork_option(line);
    case Section::objects: return std::ranges::any_of(words, starts_sprite_word);
    case Section::sounds: return line.text.find(" afx:") != std::string::npos;
    // A longer row of dashes is more likely to be a mistaken decoration.
    case Section::layers: return words[0] == "--";
    case Section::rules: return words[0] == "global";
    case Section::levels: return words.size() > 1 && is_among(words[0], "section level title");
    default: return false;
  }
}

}  // namespace

Dialect dialect_of(std::string_view text) {
  Dialect dialect;
  dialect.is_fork = dialect.has_slash_comments = first_comment_has_slashes(text);
  Remarks repeated_later;
  CommentEraser comments(dialect, repeated_later);
  Section section = Section::prelude;
  int number = 0;
  for_each_line(text, [&](std::string_view raw) {
    const std::optional<Line> line = comments.erase(++number, raw, section);
    if (!line || trim(line->text).empty()) return;
    const Token first = Scanner(*line).take_name();
    if (section != Section::levels) section = section_headed(first.text).value_or(section);
    dialect.is_fork |= only_a_fork_knows(*line, section);
    dialect.is_case_sensitive |= section == Section::prelude && first == "case_sensitive";
  });
  return dialect;
}

bool starts_sprite_word(std::string_view text) {
  const std::size_t length = name_length(text);
  return text.substr(length).starts_with(':') &&
         is_among(text.substr(0, length), "canvas copy flip rot scale shift text translate");
}

bool has_tag(std::string_view name) {
  const std::size_t stem = name_length(name);
  return stem > 0 && stem + 1 < name.size() && name[stem] == ':';
}

bool is_layer_divider(std::string_view text) {
  return text.starts_with("--") && text.find_first_not_of("-|^v<>; ") == std::string::npos;
}

}  // namespace gridproof::puzzlescript

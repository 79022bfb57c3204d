#include "gridproof/kinds/puzzlescript/read/level_names.hpp"

#include <fmt/format.h>

#include <utility>

#include "gridproof/base/text.hpp"
#include "gridproof/kinds/puzzlescript/read/scanner.hpp"

namespace gridproof::puzzlescript {
namespace {

using Phrase = std::vector<std::string_view>;

bool has_digit(std::string_view word) {
  return word.find_first_of("0123456789") != std::string::npos;
}

bool starts_in_lower_case(std::string_view word) { return word[0] >= 'a' && word[0] <= 'z'; }

/// `--- The Well ---` gives `The Well`.
std::string_view undecorated(std::string_view text) {
  constexpr std::string_view kDecoration = " \t-=*~_/";
  text.remove_prefix(std::min(text.find_first_not_of(kDecoration), text.size()));
  return trim(text.substr(0, text.find_last_not_of(kDecoration) + 1));
}

/// Whether it has letters, and not only moves or the symbols of a map.
bool is_plain_word(std::string_view word) {
  if (word.starts_with('"')) word.remove_prefix(1);
  const std::string_view letters = word.substr(0, name_length(word));
  return letters.size() >= 3 && !has_digit(letters.substr(0, 1)) &&
         letters.find_first_not_of("udlrUDLR") != std::string::npos &&
         !is_among(letters, "down left right action");
}

/// Whether it is a row of a map, a long run of moves or a piece of a rule.
bool is_notation(std::string_view word) {
  const auto is_repeated = [&](char c) {
    return (c < '0' || c > '9') && word.find(std::string(4, c)) != std::string::npos;
  };
  constexpr std::size_t kFewestMoves = 6;
  return word.find_first_of("[]|") != std::string::npos || word.find('#', 1) != std::string::npos ||
         std::ranges::any_of(word, is_repeated) ||
         (word.size() >= kFewestMoves &&
          word.find_first_not_of("udlraxUDLRAX") == std::string::npos);
}

bool ends_as_a_sentence(std::string_view text) {
  return std::ranges::any_of(split_words(". ! ? : , … 。 ！ ？"),
                             [&](std::string_view mark) { return text.ends_with(mark); });
}

/// As in `Level 3: The Well`, `2. cold storage` and `3 of 8 - Home`.
bool has_number_and_title(const Phrase& words) {
  constexpr std::size_t kLongestNumbering = 5;
  for (std::size_t i = 0; i + 1 < words.size() && i < kLongestNumbering; ++i) {
    if (words[i].find_last_of(":.-") == words[i].size() - 1) return true;
  }
  return false;
}

/// As in `The Well`, `Back to Front` and `Chain reaction`.
bool is_capitalised(const Phrase& words) {
  if (starts_in_lower_case(words[0])) return false;
  if (words.size() <= 2) return true;
  const auto is_capital_or_minor = [](std::string_view word) {
    return !starts_in_lower_case(word) || word.size() <= 3 || is_among(word, "from into with");
  };
  // In a text that is all capitals, they tell nothing.
  const auto has_lower_case = [](std::string_view word) {
    return std::ranges::any_of(word, [](char c) { return c >= 'a' && c <= 'z'; });
  };
  return std::ranges::all_of(words, is_capital_or_minor) && !starts_in_lower_case(words.back()) &&
         std::ranges::any_of(words, has_lower_case);
}

/// Most comments above maps are the author's notes, and many messages tell a story or give a hint.
/// A title is short, and is either numbered or capitalised.
bool reads_like_a_title(std::string_view text) {
  constexpr int kLongest = 60;
  constexpr int kLastLevel = 500;
  constexpr std::size_t kFewWords = 4;
  if (count_characters(text) > kLongest) return false;
  const Phrase words = split_words(text);
  if (std::ranges::none_of(words, is_plain_word) || std::ranges::any_of(words, is_notation) ||
      is_among(words[0], "message solution solution: moves: todo todo:"))
    return false;
  // A large number is a seed or a solver's count, which starts a note.
  if (parse_int(words[0]) > kLastLevel) return false;
  const bool is_numbered = has_digit(words[0]) || (words.size() > 1 && has_digit(words[1]));
  if (is_numbered && has_number_and_title(words)) return true;
  if (ends_as_a_sentence(text)) return false;
  return is_numbered ? words.size() <= kFewWords : is_capitalised(words);
}

}  // namespace

void LevelNamer::take_name(const Line& line) {
  const Tokens words = line.tokens();
  const int end = words.back().place.column + count_characters(words.back().text);
  std::string name = words.size() > 1 ? line.written_between(words[1].place.column, end) : "";
  if (words[0] == "section") {
    section_ = std::move(name);
    count_ = 0;
  } else if (words[0] == "level" || given_.empty()) {
    given_ = std::move(name);
  }
}

void LevelNamer::take_message(const Line& line) {
  constexpr int kKeyword = std::string_view("message").size();
  consider(line.comment_above);
  consider(line.written_between(line.place().column + kKeyword, INT32_MAX));
}

std::string LevelNamer::name_of_map(const Line& first_row) {
  consider(first_row.comment_above);
  std::string guessed = std::exchange(guessed_, {});
  ++count_;
  if (!given_.empty()) return std::exchange(given_, {});
  if (section_.empty()) return guessed;
  return count_ == 1 ? section_ : fmt::format("{} ({})", section_, count_);
}

void LevelNamer::consider(std::string_view remark) {
  if (const std::string_view text = undecorated(remark); reads_like_a_title(text)) guessed_ = text;
}

}  // namespace gridproof::puzzlescript

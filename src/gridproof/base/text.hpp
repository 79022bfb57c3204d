#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace gridproof {

struct Character {
  char32_t code = 0;
  std::size_t bytes = 0;
};

/// The first character of a non-empty text. A byte that is not UTF-8 is read as U+FFFD.
Character first_character(std::string_view text);

/// Visits each character with the offset of its first byte.
template <class Visit>
void for_each_character(std::string_view text, Visit visit) {
  for (std::size_t at = 0; at < text.size();) {
    const auto byte = static_cast<unsigned char>(text[at]);
    const Character character = byte < 0x80 ? Character{byte, 1} : first_character(text.substr(at));
    visit(character, at);
    at += character.bytes;
  }
}

template <class Visit>
void for_each_line(std::string_view text, Visit visit) {
  while (!text.empty()) {
    const std::string_view line = text.substr(0, text.find('\n'));
    visit(line);
    text.remove_prefix(std::min(line.size() + 1, text.size()));
  }
}

void append_utf8(std::string& text, char32_t code);

/// The same text with U+FFFD for each byte that is not UTF-8, as in a file's name.
std::string valid_utf8(std::string_view text);

int count_characters(std::string_view text);

/// True for controls, line separators, bidirectional marks, and U+FFFE and U+FFFF (invalid in XML).
bool acts_on_display(char32_t code);

/// White space within a line, the no-break and zero-width spaces included.
constexpr bool is_blank(char32_t code) {
  if (code < 0x80)
    return code <= ' ' && (code == ' ' || code == '\t' || code == '\v' || code == '\f');
  return code == 0xa0 || (code >= 0x2000 && code <= 0x200b) || code == 0x202f || code == 0x3000 ||
         code == 0xfeff;
}

std::string_view trim_end(std::string_view text);
std::string_view trim(std::string_view text);

/// The pieces of `text` between white space and line ends.
std::vector<std::string_view> split_words(std::string_view text);

/// The pieces of `text` between separators, empty ones included.
std::vector<std::string_view> split(std::string_view text, char separator);

/// Equality that ignores the case of ASCII letters.
bool same_word(std::string_view a, std::string_view b);

/// A whole number in decimal, with nothing before or after it.
std::optional<int> parse_int(std::string_view text);

/// Reads `3,14`.
std::optional<std::pair<int, int>> parse_int_pair(std::string_view text);

/// Text that cannot act on a terminal: control characters are spelled out, as in `\x1b`.
std::string printable(std::string_view text);

/// A user's text for use in a message: printable, cut short if long, and in quotes.
std::string quote(std::string_view text);

/// The FNV-1a hash, which is the same on every platform.
constexpr std::uint64_t digest_of(std::string_view text) {
  std::uint64_t digest = 0xcbf29ce484222325;
  for (const char byte : text) digest = (digest ^ static_cast<unsigned char>(byte)) * 0x100000001b3;
  return digest;
}

int count_digits(std::int64_t number);

/// "1 move", "2 moves".
std::string counted(std::int64_t count, std::string_view noun);

/// "a", "a or b", "a, b or c".
std::string listed(const std::vector<std::string>& items, std::string_view conjunction);

}  // namespace gridproof

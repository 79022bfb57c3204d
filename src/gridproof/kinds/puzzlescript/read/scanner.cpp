#include "gridproof/kinds/puzzlescript/read/scanner.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "gridproof/base/text.hpp"

namespace gridproof::puzzlescript {
namespace {

/// Beyond ASCII, all but Unicode's main blocks of punctuation and symbols count as letters.
bool is_name_character(char32_t code) {
  if (code < 0x80) {
    return (code >= 'a' && code <= 'z') || (code >= 'A' && code <= 'Z') ||
           (code >= '0' && code <= '9') || code == '_';
  }
  // clang-format off
  constexpr auto kSymbols = std::to_array<std::pair<char32_t, char32_t>>({
      {0x80, 0xa9}, {0xab, 0xb1}, {0xb4, 0xb4}, {0xb6, 0xb8}, {0xbb, 0xbb}, {0xbf, 0xbf},
      {0xd7, 0xd7}, {0xf7, 0xf7}, {0x2000, 0x206f}, {0x20a0, 0x20ff}, {0x2190, 0x245f},
      {0x2500, 0x2775}, {0x2794, 0x2bff}, {0x3000, 0x3004}, {0x3008, 0x3020}, {0x1f300, 0x1faff}});
  // clang-format on
  return std::ranges::none_of(
      kSymbols, [&](auto range) { return code >= range.first && code <= range.second; });
}

}  // namespace

std::size_t name_length(std::string_view text) {
  std::size_t length = 0;
  while (length < text.size()) {
    const Character next = first_character(text.substr(length));
    if (!is_name_character(next.code)) break;
    length += next.bytes;
  }
  return length;
}

Scanner::Scanner(const Line& line)
    : rest_(trim(line.text)), place_(line.place()), is_fork_(line.dialect.is_fork) {}

Token Scanner::take(std::size_t bytes) {
  Token token{std::string(rest_.substr(0, bytes)), place_};
  const std::size_t end = std::min(rest_.find_first_not_of(' ', token.text.size()), rest_.size());
  place_.column += count_characters(rest_.substr(0, end));
  rest_.remove_prefix(end);
  return token;
}

Token Scanner::take_character() { return take(at_end() ? 0 : first_character(rest_).bytes); }

Token Scanner::take_object_name() {
  if (!is_fork_) return take_name();
  std::size_t length = name_length(rest_);
  while (rest_.substr(length).starts_with('$')) length += 1 + name_length(rest_.substr(length + 1));
  return length > 0 ? take(length) : take_character();
}

}  // namespace gridproof::puzzlescript

#include "gridproof/base/text.hpp"

#include <array>
#include <bit>
#include <charconv>

#include "gridproof/base/encoding.hpp"

namespace gridproof {

Character first_character(std::string_view text) {
  const auto lead = static_cast<unsigned char>(text.front());
  const Character single{lead < 0x80 ? char32_t{lead} : kReplacementCharacter, 1};
  const auto bytes = static_cast<std::size_t>(std::countl_one(lead));
  if (bytes < 2 || bytes > 4 || bytes > text.size()) return single;

  char32_t code = lead & (0x7fU >> bytes);
  for (const char c : text.substr(1, bytes - 1)) {
    if ((c & 0xc0) != 0x80) return single;
    code = (code << 6) | (c & 0x3f);
  }
  constexpr std::array<char32_t, 5> kSmallest{0, 0, 0x80, 0x800, 0x10000};
  const bool surrogate = code >= 0xd800 && code < 0xe000;
  return code < kSmallest[bytes] || code > 0x10ffff || surrogate ? single : Character{code, bytes};
}

void append_utf8(std::string& text, char32_t code) {
  if (code < 0x80) {
    text += static_cast<char>(code);
    return;
  }
  const int tail = 1 + int{code >= 0x800} + int{code >= 0x10000};
  text += static_cast<char>((0xff80U >> tail) | (code >> (6 * tail)));
  for (int i = tail - 1; i >= 0; --i) text += static_cast<char>(0x80 | ((code >> (6 * i)) & 0x3f));
}

std::string valid_utf8(std::string_view text) {
  std::string valid;
  for_each_character(text, [&](Character c, std::size_t) { append_utf8(valid, c.code); });
  return valid;
}

int count_characters(std::string_view text) {
  int count = 0;
  for_each_character(text, [&](Character, std::size_t) { ++count; });
  return count;
}

bool acts_on_display(char32_t code) {
  return code < 0x20 || (code >= 0x7f && code < 0xa0) || (code >= 0x2028 && code <= 0x202e) ||
         (code >= 0x2066 && code <= 0x2069) || code == 0xfffe || code == 0xffff;
}

std::string_view trim_end(std::string_view text) {
  if (text.empty() || (text.back() > ' ' && text.back() <= '~')) return text;
  std::size_t end = 0;
  for_each_character(text, [&](Character c, std::size_t at) {
    if (!is_blank(c.code)) end = at + c.bytes;
  });
  return text.substr(0, end);
}

std::string_view trim(std::string_view text) {
  while (!text.empty() && is_blank(first_character(text).code)) {
    text.remove_prefix(first_character(text).bytes);
  }
  return trim_end(text);
}

std::vector<std::string_view> split_words(std::string_view text) {
  std::vector<std::string_view> words;
  std::size_t start = 0;
  for_each_character(text, [&](Character c, std::size_t at) {
    if (!is_blank(c.code) && c.code != '\n' && c.code != '\r') return;
    if (at > start) words.push_back(text.substr(start, at - start));
    start = at + c.bytes;
  });
  if (start < text.size()) words.push_back(text.substr(start));
  return words;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> pieces;
  while (true) {
    const std::size_t end = text.find(separator);
    pieces.push_back(text.substr(0, end));
    if (end == std::string_view::npos) return pieces;
    text.remove_prefix(end + 1);
  }
}

bool same_word(std::string_view a, std::string_view b) {
  const auto lower = [](char c) { return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c; };
  return std::ranges::equal(a, b, {}, lower, lower);
}

std::optional<int> parse_int(std::string_view text) {
  int value = 0;
  const char* const end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data(), end, value);
  return error == std::errc{} && stop == end ? std::optional(value) : std::nullopt;
}

std::optional<std::pair<int, int>> parse_int_pair(std::string_view text) {
  const std::size_t comma = text.find(',');
  if (comma == std::string_view::npos) return std::nullopt;
  const auto first = parse_int(text.substr(0, comma));
  const auto second = parse_int(text.substr(comma + 1));
  if (!first || !second) return std::nullopt;
  return std::pair(*first, *second);
}

std::string printable(std::string_view text) {
  std::string shown;
  for_each_character(text, [&](Character c, std::size_t) {
    const auto code = static_cast<std::uint32_t>(c.code);
    if (!acts_on_display(c.code)) {
      append_utf8(shown, c.code);
    } else {
      shown += code < 0x100 ? "\\x" : "\\u";
      for (int shift = code < 0x100 ? 4 : 12; shift >= 0; shift -= 4)
        shown += "0123456789abcdef"[(code >> shift) & 0xf];
    }
  });
  return shown;
}

std::string quote(std::string_view text) {
  constexpr int kLongest = 48;
  std::size_t end = 0;
  for (int shown = 0; shown < kLongest && end < text.size(); ++shown) {
    end += first_character(text.substr(end)).bytes;
  }
  return '"' + printable(text.substr(0, end)) + (end < text.size() ? "...\"" : "\"");
}

int count_digits(std::int64_t number) { return static_cast<int>(std::to_string(number).size()); }

std::string counted(std::int64_t count, std::string_view noun) {
  return std::to_string(count) + ' ' + std::string(noun) + (count == 1 ? "" : "s");
}

std::string listed(const std::vector<std::string>& items, std::string_view conjunction) {
  if (items.size() < 2) return items.empty() ? std::string() : items.front();
  std::string list = items.front();
  for (std::size_t i = 1; i + 1 < items.size(); ++i) list += ", " + items[i];
  return list + ' ' + std::string(conjunction) + ' ' + items.back();
}

}  // namespace gridproof

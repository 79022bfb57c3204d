#include "gridproof/base/encoding.hpp"

#include <array>

#include "gridproof/base/text.hpp"

namespace gridproof {
namespace {

char32_t unit_at(std::string_view bytes, std::size_t at, Encoding encoding) {
  const auto byte = [&](std::size_t i) -> char32_t {
    return static_cast<unsigned char>(bytes[at + i]);
  };
  if (encoding == Encoding::utf8) return byte(0);
  return encoding == Encoding::utf16_little ? byte(0) | byte(1) << 8 : byte(0) << 8 | byte(1);
}

std::string encode_utf16(std::string_view text, Encoding encoding) {
  std::string bytes;
  const int first_shift = encoding == Encoding::utf16_little ? 0 : 8;
  const auto put = [&](char32_t unit) {
    bytes += {static_cast<char>(unit >> first_shift), static_cast<char>(unit >> (8 - first_shift))};
  };
  for_each_character(text, [&](Character c, std::size_t) {
    if (c.code < 0x10000) return put(c.code);
    put(0xd800 + ((c.code - 0x10000) >> 10));
    put(0xdc00 + (c.code & 0x3ff));
  });
  return bytes;
}

}  // namespace

Encoding take_encoding(std::string_view& bytes) {
  const auto is_marked = [&](std::string_view mark) {
    if (!bytes.starts_with(mark)) return false;
    bytes.remove_prefix(mark.size());
    return true;
  };
  if (is_marked("\xef\xbb\xbf")) return Encoding::utf8;
  if (is_marked("\xff\xfe")) return Encoding::utf16_little;
  if (is_marked("\xfe\xff")) return Encoding::utf16_big;

  // Without a mark, UTF-16 shows as a zero in every other byte. A stray zero is not enough.
  const std::string_view head = bytes.substr(0, 64);
  std::array<std::size_t, 2> zeros{};
  for (std::size_t at = 0; at < head.size(); ++at) zeros[at % 2] += head[at] == '\0' ? 1 : 0;
  if (zeros[1] > zeros[0] + head.size() / 4) return Encoding::utf16_little;
  return zeros[0] > zeros[1] + head.size() / 4 ? Encoding::utf16_big : Encoding::utf8;
}

std::size_t decode_utf16(std::string_view bytes, Encoding encoding, std::string& text) {
  std::size_t at = 0;
  for (; at + 2 <= bytes.size(); at += 2) {
    char32_t code = unit_at(bytes, at, encoding);
    if ((code & 0xfc00) == 0xd800) {
      if (at + 4 > bytes.size()) break;
      if (const char32_t low = unit_at(bytes, at + 2, encoding); (low & 0xfc00) == 0xdc00) {
        at += 2;
        code = 0x10000 + ((code & 0x3ff) << 10) + (low & 0x3ff);
      }
    }
    append_utf8(text, code >= 0xd800 && code < 0xe000 ? kReplacementCharacter : code);
  }
  return at;
}

std::string edit_lines(std::string_view bytes, const std::function<void(std::string&)>& edit) {
  std::string_view rest = bytes;
  const Encoding encoding = take_encoding(rest);
  const std::size_t unit = encoding == Encoding::utf8 ? 1 : 2;
  const auto ends_line = [&](std::size_t at) {
    if (at + unit > rest.size()) return true;
    const char32_t code = unit_at(rest, at, encoding);
    return code == '\n' || code == '\r' || (code == kDosEndOfFile && at + unit == rest.size());
  };

  std::string edited(bytes.substr(0, bytes.size() - rest.size()));
  while (!rest.empty()) {
    std::size_t end = 0;
    while (!ends_line(end)) end += unit;
    const std::string_view raw = rest.substr(0, end);
    std::string before(unit == 1 ? raw : "");
    if (unit == 2) decode_utf16(raw, encoding, before);
    std::string after = before;
    edit(after);
    if (after == before) {
      edited += raw;
    } else {
      edited += unit == 1 ? after : encode_utf16(after, encoding);
    }
    edited += rest.substr(end, unit);
    rest.remove_prefix(std::min(rest.size(), end + unit));
  }
  return edited;
}

}  // namespace gridproof

#pragma once

#include <array>

#include "gridproof/base/encoding.hpp"
#include "gridproof/base/text.hpp"

namespace gridproof {

enum class Encoding : std::uint8_t { utf8, utf16_little, utf16_big };

/// Tells from a file's first bytes, and removes a byte-order mark from them.
inline Encoding take_encoding(std::string_view& bytes) {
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

/// Appends the whole characters of `bytes` to `text`, and returns how many bytes they took.
inline std::size_t decode_utf16(std::string_view bytes, Encoding encoding, std::string& text) {
  const std::size_t high = encoding == Encoding::utf16_little ? 1 : 0;
  const auto unit_at = [&](std::size_t at) -> char32_t {
    return static_cast<unsigned char>(bytes[at + high]) << 8 |
           static_cast<unsigned char>(bytes[at + 1 - high]);
  };
  std::size_t at = 0;
  for (; at + 2 <= bytes.size(); at += 2) {
    char32_t code = unit_at(at);
    if ((code & 0xfc00) == 0xd800) {
      if (at + 4 > bytes.size()) break;
      if (const char32_t low = unit_at(at + 2); (low & 0xfc00) == 0xdc00) {
        at += 2;
        code = 0x10000 + ((code & 0x3ff) << 10) + (low & 0x3ff);
      }
    }
    append_utf8(text, code >= 0xd800 && code < 0xe000 ? kReplacementCharacter : code);
  }
  return at;
}

}  // namespace gridproof

#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

namespace gridproof {

inline constexpr char32_t kReplacementCharacter = 0xfffd;
inline constexpr char kDosEndOfFile = '\x1a';

/// `utf8` also stands for Latin-1, which is told apart a character at a time.
enum class Encoding : std::uint8_t { utf8, utf16_little, utf16_big };

/// Tells from a file's first bytes, and removes a byte-order mark from them.
Encoding take_encoding(std::string_view& bytes);

/// Appends the whole characters of `bytes` to `text` as UTF-8, and returns how many bytes they
/// took.
std::size_t decode_utf16(std::string_view bytes, Encoding encoding, std::string& text);

/// Lets `edit` change each line of a file, which it sees as UTF-8. All else stays byte for byte:
/// the encoding, its mark, and the line ends.
std::string edit_lines(std::string_view bytes, const std::function<void(std::string&)>& edit);

}  // namespace gridproof

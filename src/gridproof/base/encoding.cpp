#include "gridproof/base/encoding.hpp"

#include <compact_enc_det/compact_enc_det.h>
#include <iconv.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdint>
#include <cstring>
#include <utility>

#include "gridproof/base/input_error.hpp"
#include "gridproof/base/text.hpp"

namespace gridproof {
namespace {

/// iconv reads some names too strictly: its Shift_JIS has no `~` and no `\`. So these names are
/// mapped as in the WHATWG Encoding Standard, ignoring hyphens and underscores.
std::string iconv_name(std::string_view name) {
  constexpr std::pair<std::string_view, const char*> kAliases[] = {
      {"utf8", "UTF-8"},       {"utf16", "UTF-16"},   {"utf16le", "UTF-16LE"},
      {"utf16be", "UTF-16BE"}, {"usascii", "CP1252"}, {"latin1", "CP1252"},
      {"iso88591", "CP1252"},  {"shiftjis", "CP932"}, {"sjis", "CP932"},
      {"gb2312", "GB18030"},   {"euckr", "CP949"}};
  std::string letters(name);
  std::erase_if(letters, [](char c) { return c == '-' || c == '_'; });
  for (const auto& [label, meaning] : kAliases) {
    if (same_word(letters, label)) return meaning;
  }
  return std::string(name);
}

void* open_iconv(std::string_view from, std::string_view to) {
  void* const descriptor = iconv_open(iconv_name(to).c_str(), iconv_name(from).c_str());
  return reinterpret_cast<std::intptr_t>(descriptor) == -1 ? nullptr : descriptor;
}

std::string convert_whole(std::string_view bytes, std::string_view from, std::string_view to) {
  Converter converter(from, to);
  std::string converted;
  if (converter && converter.convert(bytes, converted) && bytes.empty()) return converted;
  throw InputError({}, "the text cannot be converted from " + printable(from) + " to " +
                           printable(to) + ", expected a file in UTF-8");
}

/// This tests eight bytes at a time, because all of a contest's input passes through it.
bool is_ascii(std::string_view bytes) {
  std::array<std::uint64_t, 8> words{};
  std::uint64_t seen = 0;
  for (; bytes.size() >= sizeof words; bytes.remove_prefix(sizeof words)) {
    std::memcpy(words.data(), bytes.data(), sizeof words);
    for (const std::uint64_t word : words) seen |= word;
  }
  for (const char byte : bytes) seen |= static_cast<unsigned char>(byte);
  return (seen & 0x8080808080808080) == 0;
}

}  // namespace

bool is_utf8_text(std::string_view bytes) {
  // ASCII letters in UTF-16 are valid UTF-8 too, with a NUL beside each.
  constexpr std::size_t kHeadBytes = 64;
  if (bytes.substr(0, kHeadBytes).find('\0') != std::string_view::npos) return false;
  if (is_ascii(bytes)) return true;
  bool is_valid = true;
  for_each_character(bytes, [&](Character c, std::size_t) {
    is_valid &= c.code != kReplacementCharacter || c.bytes > 1;
  });
  return is_valid;
}

std::string detect_encoding(std::string_view bytes) {
  // One short name is little evidence, so the detector gets the most common encoding as a hint. A
  // file with a NUL gets none, because the hint would outweigh UTF-16 with no byte-order mark.
  const char* const hint = bytes.find('\0') == std::string_view::npos ? "windows-1252" : nullptr;
  int bytes_examined = 0;
  bool is_reliable = false;
  return MimeEncodingName(CompactEncDet::DetectEncoding(
      bytes.data(), static_cast<int>(std::min<std::size_t>(bytes.size(), INT32_MAX)),
      /*url_hint=*/nullptr, hint, /*meta_charset_hint=*/nullptr, UNKNOWN_ENCODING, ENGLISH,
      CompactEncDet::QUERY_CORPUS, /*ignore_7bit_mail_encodings=*/true, &bytes_examined,
      &is_reliable));
}

Converter::Converter(std::string_view from, std::string_view to)
    : descriptor_(open_iconv(from, to),
                  [](void* descriptor) { iconv_close(static_cast<iconv_t>(descriptor)); }) {}

bool Converter::convert(std::string_view& bytes, std::string& converted) {
  std::array<char, 4096> buffer{};
  while (!bytes.empty()) {
    char* in = const_cast<char*>(bytes.data());  // iconv only reads it
    char* out = buffer.data();
    std::size_t in_left = bytes.size();
    std::size_t out_left = buffer.size();
    const bool has_stopped = iconv(static_cast<iconv_t>(descriptor_.get()), &in, &in_left, &out,
                                   &out_left) == static_cast<std::size_t>(-1);
    const int cause = errno;
    bytes.remove_prefix(bytes.size() - in_left);
    converted.append(buffer.data(), out);
    if (has_stopped && cause != E2BIG) return cause == EINVAL;
  }
  return true;
}

std::string edit_text(std::string_view bytes, std::string_view encoding,
                      const std::function<std::string(std::string_view)>& edit) {
  if (encoding.empty() && is_utf8_text(bytes)) return edit(bytes);
  const std::string own = encoding.empty() ? detect_encoding(bytes) : std::string(encoding);
  const std::string before = convert_whole(bytes, own, kUtf8);
  const std::string after = edit(before);
  return after == before ? std::string(bytes) : convert_whole(after, kUtf8, own);
}

std::string edit_lines(std::string_view bytes, const std::function<void(std::string&)>& edit) {
  return edit_text(bytes, {}, [&](std::string_view text) {
    const std::size_t start = text.starts_with("\ufeff") ? 3 : 0;
    const std::size_t end = text.size() - (text.ends_with(kDosEndOfFile) ? 1 : 0);
    std::string edited(text.substr(0, start));
    for (std::size_t at = start; at < text.size();) {
      const std::size_t line_end = std::min(text.find_first_of("\r\n", at), end);
      std::string line(text.substr(at, line_end - at));
      edit(line);
      (edited += line) += text.substr(line_end, 1);
      at = line_end + 1;
    }
    return edited;
  });
}

}  // namespace gridproof

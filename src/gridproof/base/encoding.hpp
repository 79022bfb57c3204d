#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>

namespace gridproof {

inline constexpr char32_t kReplacementCharacter = 0xfffd;
inline constexpr char kDosEndOfFile = '\x1a';
inline constexpr std::string_view kUtf8 = "UTF-8";

/// Whether the bytes are valid UTF-8, with no NUL near the start. Such bytes skip detection,
/// because ICU, uchardet and compact_enc_det each mistake some valid UTF-8 for another encoding.
/// The last does so with a published game.
bool is_utf8_text(std::string_view bytes);

/// The name of the encoding that compact_enc_det takes these bytes to be in.
std::string detect_encoding(std::string_view bytes);

/// Converts from one encoding to another, through iconv.
class Converter {
 public:
  Converter(std::string_view from, std::string_view to);

  /// False if either encoding is unknown.
  explicit operator bool() const { return descriptor_ != nullptr; }

  /// Moves whole characters from the start of `bytes` to the end of `converted`. Returns false if
  /// it stopped at bytes that no character starts with.
  bool convert(std::string_view& bytes, std::string& converted);

 private:
  std::unique_ptr<void, void (*)(void*)> descriptor_;
};

/// Lets `edit` rewrite a file as UTF-8, and returns the result in the file's own encoding, which is
/// detected if `encoding` is empty. Throws `InputError` if the text cannot be converted.
std::string edit_text(std::string_view bytes, std::string_view encoding,
                      const std::function<std::string(std::string_view)>& edit);

/// The same for each line. The byte-order mark and the line ends stay as they are.
std::string edit_lines(std::string_view bytes, const std::function<void(std::string&)>& edit);

}  // namespace gridproof

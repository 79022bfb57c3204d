#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "gridproof/base/encoding.hpp"
#include "gridproof/base/input_error.hpp"

namespace gridproof {

/// Fills the start of a buffer and returns how many bytes it wrote; 0 means the end.
using ByteSource = std::function<std::size_t(std::span<char>)>;

/// A source that reads `bytes`, which must outlive it.
ByteSource source_of(std::string_view bytes);

inline constexpr std::size_t kMaxLineBytes = std::size_t{4} << 20;
inline constexpr std::size_t kMaxFileBytes = std::size_t{256} << 20;

/// Turns a file as people save it (in any encoding, with or without a byte-order mark; LF, CRLF or
/// CR) into UTF-8 lines that all end in LF, holding only a few of them at a time.
class TextStream {
 public:
  /// If `encoding` is empty and the file is not UTF-8, its encoding is detected.
  explicit TextStream(ByteSource source, std::string_view encoding = {});

  /// Returns one or more whole lines, valid until the next call, or nothing at the end.
  /// `first_line` numbers them for an `InputError` about an overlong line or undecodable bytes.
  std::string_view next_lines(std::int64_t first_line);

  /// The encoding as named or detected. It is empty for as long as the file is UTF-8.
  const std::string& encoding() const { return encoding_; }

  /// Set if the encoding was detected and is not Unicode, because that is only a guess.
  const std::optional<InputError>& warning() const { return warning_; }

 private:
  void read_more();
  void decode();
  void convert();
  void append(std::string_view text);
  Place place_after(std::string_view more) const;

  ByteSource source_;
  std::unique_ptr<char[]> chunk_;
  std::string undecoded_;
  std::string text_;
  std::size_t returned_bytes_ = 0;
  std::int64_t first_line_ = 1;
  std::string encoding_;
  std::optional<Converter> converter_;
  std::optional<InputError> warning_;
  bool at_start_ = true;
  bool after_carriage_return_ = false;
  bool exhausted_ = false;
};

/// A whole file as UTF-8, with the encoding and the warning of its `TextStream`.
struct DecodedText {
  std::string text;
  std::string encoding;
  std::optional<InputError> warning;
};

/// Reads a whole file through a `TextStream`. Throws `InputError` if it cannot be decoded or
/// exceeds `kMaxFileBytes`. If `known_bytes` gives its size, that is checked before reading.
DecodedText decode_text(ByteSource source, std::string_view encoding = {},
                        std::uint64_t known_bytes = 0);

/// Just the text of `decode_text`.
std::string read_text(ByteSource source, std::uint64_t known_bytes = 0);

}  // namespace gridproof

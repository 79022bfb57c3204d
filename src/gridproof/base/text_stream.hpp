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

namespace gridproof {

/// Fills the start of a buffer and returns how many bytes it wrote; 0 means the end.
using ByteSource = std::function<std::size_t(std::span<char>)>;

/// A source that reads `bytes`, which must outlive it.
ByteSource source_of(std::string_view bytes);

inline constexpr std::size_t kMaxLineBytes = std::size_t{4} << 20;
inline constexpr std::size_t kMaxFileBytes = std::size_t{256} << 20;

/// Turns a file as people save it (UTF-8 or UTF-16, with or without a byte-order mark; LF, CRLF
/// or CR) into UTF-8 lines that all end in LF, holding only a few of them at a time.
class TextStream {
 public:
  explicit TextStream(ByteSource source);

  /// One or more whole lines, valid until the next call; empty at the end.
  /// `first_line` is their number in the file, for the error about an overlong one.
  std::string_view next_lines(std::int64_t first_line);

 private:
  void read_more();
  void decode();
  void append(std::string_view text);

  ByteSource source_;
  std::unique_ptr<char[]> chunk_;
  std::string undecoded_;
  std::string text_;
  std::size_t handed_out_ = 0;
  std::optional<Encoding> encoding_;
  bool after_carriage_return_ = false;
  bool exhausted_ = false;
};

/// A whole file through a `TextStream`. Throws `InputError` past `kMaxFileBytes`: at once, if
/// `known_bytes` gives the file's size.
std::string read_text(ByteSource source, std::uint64_t known_bytes = 0);

}  // namespace gridproof

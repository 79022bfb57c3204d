#pragma once

#include <charconv>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <string_view>

namespace gridproof {

using ByteSink = std::function<void(std::string_view)>;

/// A sink that appends to `text`, which must outlive it.
ByteSink sink_into(std::string& text);

/// Writes a number in decimal and returns its end. There must be room for 10 characters.
inline char* put_number(char* at, std::uint32_t number) {
  return std::to_chars(at, at + 10, number).ptr;
}

/// Buffered output that hot loops can write into directly. The owner calls `flush`.
class TextWriter {
 public:
  static constexpr std::size_t kCapacity = std::size_t{64} << 10;

  explicit TextWriter(ByteSink sink);

  /// Room for `bytes`, at most `kCapacity`. Write there, then pass the end to `commit`.
  char* reserve(std::size_t bytes) {
    if (used_ + bytes > kCapacity) flush();
    return buffer_.get() + used_;
  }
  void commit(const char* end) { used_ = static_cast<std::size_t>(end - buffer_.get()); }

  TextWriter& operator<<(std::string_view text);
  TextWriter& operator<<(char c) { return *this << std::string_view(&c, 1); }
  TextWriter& operator<<(std::int64_t number);
  TextWriter& operator<<(int number) { return *this << std::int64_t{number}; }

  void flush();

 private:
  ByteSink sink_;
  std::unique_ptr<char[]> buffer_;
  std::size_t used_ = 0;
};

/// All that `write` writes.
std::string written_by(const std::function<void(TextWriter&)>& write);

}  // namespace gridproof

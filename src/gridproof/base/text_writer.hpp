#pragma once

#include <bit>
#include <charconv>
#include <cstddef>
#include <cstdint>
#include <cstring>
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
  if (std::endian::native != std::endian::little || number > 99'999'999)
    return std::to_chars(at, at + 10, number).ptr;
  // The number is split into halves, pairs and digits, in lanes of one word, first digit lowest.
  const std::uint64_t halves = number / 10'000 | std::uint64_t{number % 10'000} << 32;
  const std::uint64_t hundreds = halves * 10'486 >> 20 & 0x7f'0000'007f;
  const std::uint64_t pairs = hundreds | (halves - 100 * hundreds) << 16;
  const std::uint64_t tens = pairs * 103 >> 10 & 0x000f'000f'000f'000f;
  const std::uint64_t digits = tens | (pairs - 10 * tens) << 8;
  // The last digit stays, even if it is 0.
  const int leading_zeros = std::countr_zero(digits | std::uint64_t{1} << 56) / 8;
  const std::uint64_t text = (digits | 0x3030'3030'3030'3030) >> 8 * leading_zeros;
  std::memcpy(at, &text, sizeof text);
  return at + sizeof text - leading_zeros;
}

/// Buffered output that hot loops can write into directly. The owner calls `flush`.
class TextWriter {
 public:
  static constexpr std::size_t kCapacity = std::size_t{64} << 10;

  explicit TextWriter(ByteSink sink);

  /// Returns room for `bytes`, at most `kCapacity`. Write there, then pass the end to `commit`.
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

/// Runs `write`, and returns its output as a string.
std::string written_by(const std::function<void(TextWriter&)>& write);

}  // namespace gridproof

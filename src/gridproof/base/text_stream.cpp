#include "gridproof/base/text_stream.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

#include "gridproof/base/input_error.hpp"
#include "gridproof/base/text.hpp"

namespace gridproof {
namespace {

constexpr std::size_t kChunkBytes = std::size_t{64} << 10;
constexpr char kDosEndOfFile = '\x1a';

}  // namespace

ByteSource source_of(std::string_view bytes) {
  return [bytes](std::span<char> buffer) mutable {
    const std::size_t count = bytes.copy(buffer.data(), buffer.size());
    bytes.remove_prefix(count);
    return count;
  };
}

TextStream::TextStream(ByteSource source)
    : source_(std::move(source)), chunk_(std::make_unique_for_overwrite<char[]>(kChunkBytes)) {}

std::string_view TextStream::next_lines(std::int64_t first_line) {
  text_.erase(0, handed_out_);
  std::size_t line_end = std::string::npos;
  while (line_end == std::string::npos && !exhausted_) {
    const std::size_t searched = text_.size();
    read_more();
    line_end = text_.find('\n', searched);
    if (std::min(line_end, text_.size()) > kMaxLineBytes) {
      throw InputError({first_line, 1},
                       fmt::format("the line is too long, expected text in lines of at most {} MiB",
                                   kMaxLineBytes >> 20));
    }
  }
  handed_out_ = text_.empty() ? 0 : text_.rfind('\n') + 1;
  return std::string_view(text_).substr(0, handed_out_);
}

void TextStream::read_more() {
  const std::string_view bytes(chunk_.get(), source_({chunk_.get(), kChunkBytes}));
  exhausted_ = bytes.empty();
  if (encoding_ == Encoding::utf8) {
    append(bytes);
  } else {
    undecoded_ += bytes;
    if (encoding_ == Encoding::undecided) decide_encoding();
    if (encoding_ == Encoding::utf8) {
      append(std::exchange(undecoded_, {}));
    } else if (encoding_ != Encoding::undecided) {
      decode_utf16();
    }
  }
  if (exhausted_) {
    if (text_.ends_with(kDosEndOfFile)) text_.pop_back();
    if (!text_.empty() && text_.back() != '\n') text_ += '\n';
  }
}

void TextStream::decide_encoding() {
  constexpr std::size_t kSample = 64;
  const std::string_view head = std::string_view(undecoded_).substr(0, kSample);
  if (head.size() < 3 && !exhausted_) return;

  const auto marked = [&](std::string_view mark, Encoding encoding) {
    if (!head.starts_with(mark)) return false;
    undecoded_.erase(0, mark.size());
    encoding_ = encoding;
    return true;
  };
  if (marked("\xef\xbb\xbf", Encoding::utf8) || marked("\xff\xfe", Encoding::utf16_little) ||
      marked("\xfe\xff", Encoding::utf16_big)) {
    return;
  }
  // Without a mark, UTF-16 shows as a zero in every other byte. A stray zero is not enough.
  std::array<std::size_t, 2> zeros{};
  for (std::size_t at = 0; at < head.size(); ++at) zeros[at % 2] += head[at] == '\0' ? 1 : 0;
  encoding_ = Encoding::utf8;
  if (zeros[1] > zeros[0] + head.size() / 4) encoding_ = Encoding::utf16_little;
  if (zeros[0] > zeros[1] + head.size() / 4) encoding_ = Encoding::utf16_big;
}

void TextStream::decode_utf16() {
  constexpr char32_t kReplacement = 0xfffd;
  const std::size_t high = encoding_ == Encoding::utf16_little ? 1 : 0;
  const auto unit = [&](std::size_t at) -> char32_t {
    return (static_cast<unsigned char>(undecoded_[at + high]) << 8) |
           static_cast<unsigned char>(undecoded_[at + 1 - high]);
  };
  std::string decoded;
  std::size_t at = 0;
  for (; at + 2 <= undecoded_.size(); at += 2) {
    char32_t code = unit(at);
    if ((code & 0xfc00) == 0xd800) {
      if (at + 4 > undecoded_.size()) break;
      if ((unit(at + 2) & 0xfc00) == 0xdc00) {
        at += 2;
        code = 0x10000 + ((code & 0x3ff) << 10) + (unit(at) & 0x3ff);
      }
    }
    append_utf8(decoded, code >= 0xd800 && code < 0xe000 ? kReplacement : code);
  }
  undecoded_.erase(0, at);
  if (exhausted_ && !undecoded_.empty()) append_utf8(decoded, kReplacement);
  append(decoded);
}

void TextStream::append(std::string_view text) {
  while (!text.empty()) {
    if (std::exchange(after_carriage_return_, false) && text.front() == '\n') text.remove_prefix(1);
    const std::size_t end = text.find('\r');
    text_ += text.substr(0, end);
    if (end == std::string_view::npos) return;
    text_ += '\n';
    after_carriage_return_ = true;
    text.remove_prefix(end + 1);
  }
}

std::string read_text(ByteSource source, std::uint64_t known_bytes) {
  std::int64_t line = 1;
  const auto check_size = [&](std::uint64_t bytes) {
    if (bytes <= kMaxFileBytes) return;
    throw InputError({line, 1}, fmt::format("the file is too large, expected at most {} MiB",
                                            kMaxFileBytes >> 20));
  };
  check_size(known_bytes);
  std::string text;
  text.reserve(known_bytes + 1);
  TextStream stream(std::move(source));
  for (auto lines = stream.next_lines(line); !lines.empty(); lines = stream.next_lines(line)) {
    check_size(text.size() + lines.size());
    text += lines;
    line += std::ranges::count(lines, '\n');
  }
  return text;
}

}  // namespace gridproof

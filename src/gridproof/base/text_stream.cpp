#include "gridproof/base/text_stream.hpp"

#include <algorithm>
#include <utility>

#include "gridproof/base/input_error.hpp"
#include "gridproof/base/text.hpp"

namespace gridproof {
namespace {

constexpr std::size_t kChunkBytes = std::size_t{64} << 10;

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
      throw InputError({first_line, 1}, "the line is too long, expected text in lines of at most " +
                                            std::to_string(kMaxLineBytes >> 20) + " MiB");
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
    decode();
  }
  if (exhausted_) {
    if (text_.ends_with(kDosEndOfFile)) text_.pop_back();
    if (!text_.empty() && text_.back() != '\n') text_ += '\n';
  }
}

void TextStream::decode() {
  constexpr std::size_t kLongestMark = 3;
  std::string_view bytes = undecoded_;
  if (!encoding_ && bytes.size() < kLongestMark && !exhausted_) return;
  if (!encoding_) encoding_ = take_encoding(bytes);
  std::string decoded;
  if (encoding_ == Encoding::utf8) {
    append(std::exchange(bytes, {}));
  } else {
    bytes.remove_prefix(decode_utf16(bytes, *encoding_, decoded));
    if (exhausted_ && !bytes.empty()) append_utf8(decoded, kReplacementCharacter);
    append(decoded);
  }
  undecoded_.erase(0, undecoded_.size() - bytes.size());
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
    throw InputError({line, 1}, "the file is too large, expected at most " +
                                    std::to_string(kMaxFileBytes >> 20) + " MiB");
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

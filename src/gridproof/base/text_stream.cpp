#include "gridproof/base/text_stream.hpp"

#include <algorithm>
#include <utility>

#include "gridproof/base/text.hpp"

namespace gridproof {
namespace {

constexpr std::size_t kChunkBytes = std::size_t{64} << 10;

constexpr const char* kHowToNameIt = "(in a command, with --encoding)";

/// Fills each buffer, so that the detector sees the same bytes however a pipe delivers them.
ByteSource in_whole_chunks(ByteSource source) {
  return [source = std::move(source), has_ended = false](std::span<char> buffer) mutable {
    std::size_t filled = 0;
    while (!has_ended && filled < buffer.size()) {
      const std::size_t count = source(buffer.subspan(filled));
      has_ended = count == 0;
      filled += count;
    }
    return filled;
  };
}

}  // namespace

ByteSource source_of(std::string_view bytes) {
  return [bytes](std::span<char> buffer) mutable {
    const std::size_t count = bytes.copy(buffer.data(), buffer.size());
    bytes.remove_prefix(count);
    return count;
  };
}

TextStream::TextStream(ByteSource source, std::string_view encoding)
    : source_(std::move(source)),
      chunk_(std::make_unique_for_overwrite<char[]>(kChunkBytes)),
      encoding_(encoding) {}

std::string_view TextStream::next_lines(std::int64_t first_line) {
  text_.erase(0, returned_bytes_);
  first_line_ = first_line;
  std::size_t line_end = std::string::npos;
  while (line_end == std::string::npos && !exhausted_) {
    const std::size_t searched = text_.size();
    read_more();
    line_end = text_.find('\n', searched);
    if (std::min(line_end, text_.size() + undecoded_.size()) > kMaxLineBytes) {
      throw InputError({first_line, 1}, "the line is too long, expected text in lines of at most " +
                                            std::to_string(kMaxLineBytes >> 20) + " MiB");
    }
  }
  returned_bytes_ = text_.empty() ? 0 : text_.rfind('\n') + 1;
  return std::string_view(text_).substr(0, returned_bytes_);
}

void TextStream::read_more() {
  const std::string_view bytes(chunk_.get(), source_({chunk_.get(), kChunkBytes}));
  exhausted_ = bytes.empty();
  // A lone byte may be half of a UTF-16 character.
  if (encoding_.empty() && undecoded_.empty() && bytes.size() > 1 && is_utf8_text(bytes)) {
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
  if (!encoding_.empty()) return convert();

  // Only whole lines are validated, because a chunk may end within a character.
  const std::size_t end = exhausted_ ? undecoded_.size() : undecoded_.find_last_of("\r\n") + 1;
  if (const auto lines = std::string_view(undecoded_).substr(0, end); is_utf8_text(lines)) {
    append(lines);
    undecoded_.erase(0, end);
    return;
  }
  encoding_ = detect_encoding(undecoded_);
  if (!encoding_.starts_with("UTF")) {
    const auto first = std::ranges::find_if(
        undecoded_, [](char byte) { return static_cast<signed char>(byte) <= 0; });
    warning_.emplace(place_after({undecoded_.begin(), first}),
                     "the file is not UTF-8, and is read as " + encoding_ +
                         ": if its letters look wrong, name its encoding " + kHowToNameIt);
  }
  convert();
}

void TextStream::convert() {
  if (!converter_) converter_.emplace(encoding_, kUtf8);
  std::string_view bytes = undecoded_;
  std::string converted;
  const bool is_valid = *converter_ && converter_->convert(bytes, converted);
  append(converted);
  if (!is_valid || (exhausted_ && !bytes.empty())) {
    throw InputError(place_after({}), "the text cannot be read as " + printable(encoding_) +
                                          " here, expected UTF-8, or the file's encoding to be "
                                          "named " +
                                          kHowToNameIt);
  }
  undecoded_.erase(0, undecoded_.size() - bytes.size());
}

/// The place where the buffered text would end if `more` were appended.
Place TextStream::place_after(std::string_view more) const {
  Place place{first_line_, 1};
  char32_t previous = 0;
  const auto advance = [&](Character c, std::size_t) {
    if (c.code == '\r' || (c.code == '\n' && previous != '\r')) ++place.line;
    place.column = c.code == '\r' || c.code == '\n' ? 1 : place.column + 1;
    previous = c.code;
  };
  for_each_character(text_, advance);
  if (after_carriage_return_) previous = '\r';
  for_each_character(more, advance);
  return place;
}

void TextStream::append(std::string_view text) {
  constexpr std::string_view kMark = "\ufeff";
  if (!text.empty() && std::exchange(at_start_, false) && text.starts_with(kMark))
    text.remove_prefix(kMark.size());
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

DecodedText decode_text(ByteSource source, std::string_view encoding, std::uint64_t known_bytes) {
  std::int64_t line = 1;
  const auto check_size = [&](std::uint64_t bytes) {
    if (bytes <= kMaxFileBytes) return;
    throw InputError({line, 1}, "the file is too large, expected at most " +
                                    std::to_string(kMaxFileBytes >> 20) + " MiB");
  };
  check_size(known_bytes);
  std::string text;
  text.reserve(known_bytes + 1);
  TextStream stream(in_whole_chunks(std::move(source)), encoding);
  for (auto lines = stream.next_lines(line); !lines.empty(); lines = stream.next_lines(line)) {
    check_size(text.size() + lines.size());
    text += lines;
    line += std::ranges::count(lines, '\n');
  }
  return {std::move(text), stream.encoding(), stream.warning()};
}

std::string read_text(ByteSource source, std::uint64_t known_bytes) {
  return decode_text(std::move(source), {}, known_bytes).text;
}

}  // namespace gridproof

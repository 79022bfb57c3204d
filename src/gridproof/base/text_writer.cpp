#include "gridproof/base/text_writer.hpp"

#include <algorithm>
#include <utility>

namespace gridproof {

ByteSink sink_into(std::string& text) {
  return [&text](std::string_view bytes) { text += bytes; };
}

TextWriter::TextWriter(ByteSink sink)
    : sink_(std::move(sink)), buffer_(std::make_unique_for_overwrite<char[]>(kCapacity)) {}

TextWriter& TextWriter::operator<<(std::string_view text) {
  if (text.size() > kCapacity) {
    flush();
    sink_(text);
  } else {
    commit(std::ranges::copy(text, reserve(text.size())).out);
  }
  return *this;
}

TextWriter& TextWriter::operator<<(std::int64_t number) {
  constexpr std::size_t kLongest = 20;
  char* const at = reserve(kLongest);
  commit(std::to_chars(at, at + kLongest, number).ptr);
  return *this;
}

void TextWriter::flush() {
  if (used_ != 0) sink_({buffer_.get(), std::exchange(used_, 0)});
}

std::string written_by(const std::function<void(TextWriter&)>& write) {
  std::string text;
  TextWriter writer(sink_into(text));
  write(writer);
  writer.flush();
  return text;
}

}  // namespace gridproof

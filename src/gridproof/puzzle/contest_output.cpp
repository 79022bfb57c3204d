#include "gridproof/puzzle/contest_output.hpp"

#include <fmt/format.h>

#include "gridproof/base/input_error.hpp"
#include "gridproof/base/text.hpp"

namespace gridproof {

void reject_as_wrong(const std::string& reason) {
  throw Rejection(Rejection::Fault::wrong, reason);
}

std::optional<int> parse_printed_int(std::string_view text) {
  const bool padded = text.starts_with("-0") || (text.starts_with('0') && text.size() > 1);
  return padded ? std::nullopt : parse_int(text);
}

std::optional<std::string_view> ContestOutput::peek() {
  if (unread_.empty()) {
    try {
      unread_ = stream_.next_lines(line_number_ + 1);
    } catch (const InputError& error) {
      ++line_number_;
      malformed(error.what());  // the contestant's fault, not the input's
    }
    if (unread_.empty()) return std::nullopt;
  }
  return trim_end(unread_.substr(0, unread_.find('\n')));
}

std::string_view ContestOutput::line(std::string_view what) {
  const auto next = peek();
  ++line_number_;
  if (!next) malformed(fmt::format("the output ends too early, expected {}", what));
  unread_.remove_prefix(unread_.find('\n') + 1);
  return *next;
}

const std::vector<int>& ContestOutput::numbers(std::size_t count, std::string_view what) {
  const std::string_view text = line(what);
  if (text.empty()) malformed(fmt::format("the line is blank, expected {}", what));
  numbers_.clear();
  for (const std::string_view item : split(text, ' ')) {
    if (item.empty()) malformed(fmt::format("there is a space too many, expected {}", what));
    const auto number = parse_printed_int(item);
    if (!number) malformed(fmt::format("unexpected {}, expected {}", quote(item), what));
    numbers_.push_back(*number);
  }
  if (numbers_.size() != count) {
    malformed(fmt::format("found {}, expected {}", counted(std::ssize(numbers_), "number"), what));
  }
  return numbers_;
}

bool ContestOutput::accept(std::string_view text) {
  if (peek() != text) return false;
  line(text);
  return true;
}

void ContestOutput::expect_end() {
  while (peek()) {
    if (const std::string_view text = line({}); !text.empty()) {
      malformed(fmt::format("unexpected {}, expected the end of the output", quote(text)));
    }
  }
}

void ContestOutput::malformed(const std::string& reason) const {
  throw Rejection(Rejection::Fault::malformed, fmt::format("line {}: {}", line_number_, reason));
}

}  // namespace gridproof

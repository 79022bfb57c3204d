#include "gridproof/base/scanner.hpp"

#include <algorithm>
#include <utility>

#include "gridproof/base/text.hpp"

namespace gridproof {
namespace {

/// The buffer before the first line is read, and after the last.
constexpr std::string_view kEmptyLine = "\n";

bool is_digit(char c) { return c >= '0' && c <= '9'; }

std::string number_in_words(std::string_view what, int min, int max) {
  return std::string(what) + ": a whole number from " + std::to_string(min) + " to " +
         std::to_string(max);
}

}  // namespace

Scanner::Scanner(ByteSource source, Place origin, std::string_view encoding)
    : stream_(std::move(source), encoding),
      origin_(origin),
      line_(origin.line - 1),
      line_start_(kEmptyLine.data()),
      item_(line_start_),
      cursor_(line_start_),
      end_(kEmptyLine.data() + kEmptyLine.size()) {}

bool Scanner::at_line_end() {
  while (true) {
    const Character next = first_character({cursor_, end_});
    if (!is_blank(next.code)) return next.code == '\n';
    cursor_ += next.bytes;
  }
}

bool Scanner::skip_space() {
  while (at_line_end()) {
    if (finished_) return false;
    ++line_;
    if (++cursor_ == end_) {
      std::string_view lines = stream_.next_lines(line_);
      finished_ = lines.empty();
      if (finished_) lines = kEmptyLine;
      cursor_ = lines.data();
      end_ = cursor_ + lines.size();
    }
    line_start_ = item_ = cursor_;
  }
  return true;
}

void Scanner::seek_further(std::string_view what) {
  if (!between_lines_ && at_line_end() && !layout_error_) {
    layout_error_.emplace(place_of(cursor_),
                          "the line ends too early, expected " + std::string(what));
  }
  if (!skip_space()) fail("the input ends too early, expected " + std::string(what));
}

void Scanner::finish_word() {
  while (true) {
    const Character next = first_character({cursor_, end_});
    if (next.code == '\n' || is_blank(next.code)) return;
    cursor_ += next.bytes;
  }
}

int Scanner::read_integer(std::string_view what, int min, int max) {
  constexpr std::int64_t kBeyondInt = std::int64_t{1} << 32;
  const char* const digits = item_ + (*item_ == '-' || *item_ == '+' ? 1 : 0);
  const char* end = digits;
  std::int64_t value = 0;
  for (; is_digit(*end); ++end) value = std::min(kBeyondInt, value * 10 + (*end - '0'));
  if (*item_ == '-') value = -value;
  cursor_ = end;
  if (*end != ' ' && *end != '\n') finish_word();

  if (end == digits || end != cursor_) {
    unexpected(number_in_words(what, min, max));
  }
  if (value < min || value > max) {
    fail(quote({item_, cursor_}) + " is out of range, expected " + number_in_words(what, min, max));
  }
  return static_cast<int>(value);
}

std::string_view Scanner::rest_of_line(std::string_view what) {
  seek(what);
  cursor_ = std::find(cursor_, end_, '\n');
  between_lines_ = true;
  return trim_end({item_, cursor_});
}

void Scanner::note_long_line() {
  if (layout_error_) return;
  const char* const start = cursor_;
  finish_word();
  layout_error_.emplace(place_of(start),
                        "unexpected " + quote({start, cursor_}) + ", expected the end of the line");
  cursor_ = start;
}

void Scanner::end_case() {
  if (!at_line_end()) {
    word("the end of the line");
    unexpected("the end of the line");
  }
  between_lines_ = true;
  layout_error_.reset();
}

void Scanner::end_input(std::string_view after) {
  if (at_end()) return;
  word("the end of the input");
  unexpected("the end of the input after " + std::string(after));
}

void Scanner::fail_at(Place place, const std::string& message) const {
  if (layout_error_) throw InputError(*layout_error_);
  throw InputError(place, message);
}

void Scanner::unexpected(std::string_view what) const {
  fail("unexpected " + quote({item_, cursor_}) + ", expected " + std::string(what));
}

Place Scanner::place_of(const char* at) const {
  const int first_column = line_ == origin_.line ? origin_.column : 1;
  return {line_, first_column + count_characters({line_start_, at})};
}

}  // namespace gridproof

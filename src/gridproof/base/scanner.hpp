#pragma once

#include <bit>
#include <cstdint>
#include <cstring>
#include <optional>
#include <string>
#include <string_view>

#include "gridproof/base/input_error.hpp"
#include "gridproof/base/text_stream.hpp"

namespace gridproof {

/// Reads the words and numbers of a text, and throws `InputError` at a mistake. Each `what` names
/// the expected item for that error, such as "the number of rows".
///
/// Like `scanf`, it accepts items however they are spread over lines. But if such a text later
/// turns out to be wrong, the first short or long line is reported, as it is the likely cause.
class Scanner {
 public:
  /// `origin` is where the text starts, if it is part of a larger file. `encoding` is as for a
  /// `TextStream`.
  explicit Scanner(ByteSource source, Place origin = {}, std::string_view encoding = {});
  explicit Scanner(std::string_view text, Place origin = {}) : Scanner(source_of(text), origin) {}

  // The cursor points into the stream.
  Scanner(const Scanner&) = delete;
  Scanner& operator=(const Scanner&) = delete;
  ~Scanner() = default;

  /// Whether only white space is left. Call it between lines.
  bool at_end() { return !is_plain(*cursor_) && !skip_space(); }

  /// Whether only white space is left on this line.
  bool at_line_end();

  int integer(std::string_view what, int min, int max) {
    seek(what);
    // Single digits are most of what contest files hold.
    const int digit = *cursor_ - '0';
    if (digit >= 0 && digit <= 9 && digit >= min && digit <= max && cursor_[1] == ' ') {
      ++cursor_;
      return digit;
    }
    return read_integer(what, min, max);
  }

  /// The next run of characters up to white space, valid until the next line is read.
  std::string_view word(std::string_view what) {
    seek(what);
    if (end_ - cursor_ >= 8) cursor_ += plain_prefix(cursor_);
    if (*cursor_ != ' ' && *cursor_ != '\n') finish_word();
    return {item_, cursor_};
  }

  /// From the next item to the end of its line, without trailing white space.
  std::string_view rest_of_line(std::string_view what);

  /// Says that the line is expected to end here.
  void end_line() {
    if (*cursor_ != '\n' && !at_line_end()) note_long_line();
    between_lines_ = true;
  }

  /// After `end_line`, some of the whole lines that follow, for a reader that is quicker on its
  /// own.
  std::string_view lines_ahead() const {
    return *cursor_ == '\n' ? std::string_view(cursor_ + 1, end_) : std::string_view();
  }

  /// Passes the first of those lines, which has this many bytes before its LF.
  void skip_line(std::size_t bytes) {
    item_ = line_start_ = cursor_ + 1;
    cursor_ = line_start_ + bytes;
    ++line_;
  }

  /// Ends a test case. The line must end here, and earlier short or long lines are forgotten.
  void end_case();

  /// The text must end here.
  void end_input(std::string_view after);

  /// The warning about a guessed encoding, if there is one so far.
  const std::optional<InputError>& warning() const { return stream_.warning(); }

  /// Where the latest item starts.
  Place place() const { return place_of(item_); }

  /// Rejects the latest item.
  [[noreturn]] void fail(const std::string& message) const { fail_at(place(), message); }
  [[noreturn]] void fail_at(Place place, const std::string& message) const;

  /// Rejects the latest item: `unexpected "x", expected WHAT`.
  [[noreturn]] void unexpected(std::string_view what) const;

 private:
  /// Printable ASCII other than the space.
  static bool is_plain(char c) { return static_cast<signed char>(c) > ' '; }

  /// Counts the plain bytes at the start of eight, up to 7. A loop would mispredict the length of
  /// nearly every word.
  static int plain_prefix(const char* bytes) {
    if constexpr (std::endian::native != std::endian::little) return 0;
    constexpr std::uint64_t kEach = 0x0101010101010101;
    std::uint64_t eight = 0;
    std::memcpy(&eight, bytes, sizeof eight);
    const std::uint64_t not_plain = ((eight - kEach * '!') | eight) & (kEach << 7);
    return std::countr_zero(not_plain | (std::uint64_t{1} << 63)) / 8;
  }

  /// Moves to the start of the next item, which is nearly always one character on.
  void seek(std::string_view what) {
    if (*cursor_ == ' ' && is_plain(cursor_[1])) {
      ++cursor_;
    } else if (*cursor_ == '\n' && between_lines_ && cursor_ + 1 != end_ && is_plain(cursor_[1])) {
      line_start_ = ++cursor_;
      ++line_;
    } else {
      seek_further(what);
    }
    item_ = cursor_;
    between_lines_ = false;
  }

  void seek_further(std::string_view what);
  bool skip_space();
  void finish_word();
  int read_integer(std::string_view what, int min, int max);
  void note_long_line();
  Place place_of(const char* at) const;

  TextStream stream_;
  Place origin_;
  std::int64_t line_;
  // The buffered lines end with LF, just before `end_`, so that scans need no bounds check.
  const char* line_start_;
  const char* item_;
  const char* cursor_;
  const char* end_;
  bool between_lines_ = true;
  bool finished_ = false;
  std::optional<InputError> layout_error_;
};

}  // namespace gridproof

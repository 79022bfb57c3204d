#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "gridproof/base/text_stream.hpp"

namespace gridproof {

/// Why an output is not accepted.
class Rejection : public std::runtime_error {
 public:
  enum class Fault : std::uint8_t { wrong, malformed };

  Rejection(Fault fault, const std::string& reason) : std::runtime_error(reason), fault_(fault) {}

  Fault fault() const { return fault_; }

 private:
  Fault fault_;
};

[[noreturn]] void reject_as_wrong(const std::string& reason);

/// A whole number as a program prints it: no plus sign, no leading zero.
std::optional<int> parse_printed_int(std::string_view text);

/// A contestant's output. A judge reads it by tokens, as testlib does, or line by line if the
/// statement fixes the layout. Line-end style and trailing white space never matter.
class ContestOutput {
 public:
  explicit ContestOutput(ByteSource source) : stream_(std::move(source)) {}

  /// The next line, without consuming it. Any later call may invalidate it.
  std::optional<std::string_view> peek();

  /// Consumes the next line. If there is none, the error says that `what` was expected.
  std::string_view line(std::string_view what);

  /// Consumes the next line if it is `text`.
  bool accept(std::string_view text);

  /// The next `count` tokens as numbers, whatever white space is between them.
  const std::vector<int>& numbers(std::size_t count, std::string_view what);

  /// Consumes the words of `phrase` if the first of them is the next token.
  bool accept_tokens(std::string_view phrase);

  /// Skips blank lines, and returns whether nothing else was left.
  bool at_end();

  /// Only white space may be left.
  void expect_end();

  /// Rejects the line that was read last.
  [[noreturn]] void malformed(const std::string& reason) const;

 private:
  std::string_view peek_token(std::string_view what);
  std::string_view token(std::string_view what);

  TextStream stream_;
  std::string_view unread_;
  std::int64_t line_number_ = 0;
  std::vector<int> numbers_;
  std::string_view rest_of_line_;  ///< from the next token on
};

}  // namespace gridproof

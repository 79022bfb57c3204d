#include "gridproof/model/contest_output.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "gridproof/base/text.hpp"

namespace gridproof {
namespace {

constexpr auto kSeparatesTokens = [](char c) { return c == ' ' || (c >= '\t' && c <= '\r'); };

std::string_view from_first_token(std::string_view text) {
  return {std::ranges::find_if_not(text, kSeparatesTokens), text.end()};
}

}  // namespace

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

bool ContestOutput::accept(std::string_view text) {
  if (peek() != text) return false;
  line(text);
  return true;
}

std::string_view ContestOutput::peek_token(std::string_view what) {
  while (rest_of_line_.empty()) rest_of_line_ = from_first_token(line(what));
  return {rest_of_line_.begin(), std::ranges::find_if(rest_of_line_, kSeparatesTokens)};
}

std::string_view ContestOutput::token(std::string_view what) {
  const std::string_view next = peek_token(what);
  rest_of_line_ = from_first_token(rest_of_line_.substr(next.size()));
  return next;
}

const std::vector<int>& ContestOutput::numbers(std::size_t count, std::string_view what) {
  numbers_.clear();
  while (numbers_.size() < count) {
    const std::string_view next = token(what);
    const auto number = parse_printed_int(next);
    if (!number) malformed(fmt::format("unexpected {}, expected {}", quote(next), what));
    numbers_.push_back(*number);
  }
  return numbers_;
}

bool ContestOutput::accept_tokens(std::string_view phrase) {
  if (at_end() || peek_token({}) != phrase.substr(0, phrase.find(' '))) return false;
  const std::string what = quote(phrase);
  for (const std::string_view word : split(phrase, ' ')) {
    if (const std::string_view next = token(what); next != word)
      malformed(fmt::format("unexpected {}, expected {}", quote(next), what));
  }
  return true;
}

bool ContestOutput::at_end() {
  if (!rest_of_line_.empty()) return false;
  while (peek() == "") line({});
  return !peek();
}

void ContestOutput::expect_end() {
  if (at_end()) return;
  const std::string_view extra = rest_of_line_.empty() ? line({}) : rest_of_line_;
  malformed(fmt::format("unexpected {}, expected the end of the output", quote(extra)));
}

void ContestOutput::malformed(const std::string& reason) const {
  throw Rejection(Rejection::Fault::malformed, fmt::format("line {}: {}", line_number_, reason));
}

}  // namespace gridproof

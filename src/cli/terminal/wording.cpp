#include "cli/terminal/wording.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "cli/command.hpp"
#include "cli/terminal/console.hpp"
#include "gridproof/base/text.hpp"
#include "gridproof/base/unicode.hpp"

namespace gridproof::cli {

std::string heading_of(const api::Subject& subject) {
  return fmt::format("{} ({})", place_of(subject, subject.title()), subject.kind);
}

std::string place_of(const api::Subject& subject, std::string_view title) {
  return fmt::format("{}{}, {}", printable(subject.file),
                     subject.line > 0 ? fmt::format(":{}", subject.line) : "", title);
}

Tint tint_of(Verdict verdict) {
  if (verdict == Verdict::optimal) return Tint::green;
  return verdict == Verdict::unsolvable ? Tint::red : Tint::yellow;
}

int report_refusal(const Refusal& refusal) {
  print_error(in_words(refusal));
  return refusal.is_a_move ? exit_code::kNo : exit_code::kBadInput;
}

std::vector<std::string> words_of(std::string_view text) {
  const auto words = split_words(text);
  return {words.begin(), words.end()};
}

void print_moves(Moves moves, int indent) {
  const std::string text = fmt::format("{}", fmt::join(moves, " "));
  for (const std::string& line : wrap(printable(text), terminal_size().cols - indent))
    standard_output() << std::string(indent, ' ') << line << '\n';
}

}  // namespace gridproof::cli

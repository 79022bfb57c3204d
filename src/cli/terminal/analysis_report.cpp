#include "cli/terminal/analysis_report.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "cli/terminal/console.hpp"
#include "cli/terminal/wording.hpp"
#include "gridproof/base/text.hpp"
#include "gridproof/tools/audit/analysis_words.hpp"

namespace gridproof::cli {
namespace {

constexpr int kLabelWidth = 21;

void print_needs(const std::vector<Need>& needs, TerminalLook look) {
  TextWriter& out = standard_output();
  out << fmt::format("{:{}}{}\n", "Without each element", kLabelWidth, summary_of_needs(needs));
  for (const Need& need : needs) {
    const Tint tint = need.effect == Need::Effect::none ? Tint::yellow : Tint::plain;
    out << "  " << tinted(fmt::format("{:{}}", in_words(need), kLabelWidth - 4), tint, look) << "  "
        << printable(need.element) << '\n';
  }
}

/// A count for a column, which is too narrow for the dozens of digits that it may have.
std::string in_brief(const Measure<std::string>& count) {
  constexpr std::size_t kMostDigits = 8;
  const std::string& digits = count.value;
  if (in_words(count) == "unknown") return "?";
  return (count.certainty == Certainty::at_least ? ">=" : "") +
         (digits.size() <= kMostDigits
              ? digits
              : fmt::format("{}.{}e{}", digits[0], digits[1], digits.size() - 1));
}

template <class Value>
std::string in_brief(Value value, Certainty certainty) {
  return in_brief({std::to_string(value), certainty});
}

std::string par_in_brief(const Solution& best) {
  switch (best.verdict) {
    case Verdict::optimal: return std::to_string(best.score.length);
    case Verdict::solved: return fmt::format("{}..{}", best.lower_bound, best.score.length);
    case Verdict::unknown: return fmt::format(">={}", best.lower_bound);
    case Verdict::unsolvable: break;
  }
  return "-";
}

}  // namespace

void print_analysis(const api::Subject& subject, const Analysis& analysis, int solutions) {
  const TerminalLook look = terminal_look(false);
  TextWriter& out = standard_output();
  out << heading_of(subject) << '\n'
      << tinted(in_words(analysis.best), tint_of(analysis.best.verdict), look) << '\n';
  print_moves(analysis.best.moves, 2);
  if (const std::string reservation = reservation_about(analysis); !reservation.empty())
    out << tinted(reservation, Tint::yellow, look) << '\n';
  for (const auto& [label, text, moves] : statements_of(analysis)) {
    out << fmt::format("{:{}}{}\n", label, kLabelWidth, text);
    print_moves(moves, kLabelWidth);
  }
  if (solutions > 0) {
    out << fmt::format("{:{}}{}\n", "Different solutions", kLabelWidth,
                       summary_of_solutions(analysis, solutions));
    for (int number = 0; const auto& [moves, score] : analysis.solutions.value) {
      out << fmt::format("  {}. {}\n", ++number, in_words(score));
      print_moves(moves, 5);
    }
  }
  if (analysis.needs) print_needs(*analysis.needs, look);
}

void print_summary_head(std::string_view file, bool has_needs) {
  standard_output()
      << printable(file)
      << "\nlevel  line  verdict         par  solutions  positions       dead  decisions"
      << (has_needs ? "  useless" : "") << "  name\n";
}

void print_summary_row(const app::Subject& subject, const Analysis& analysis) {
  const Verdict verdict = analysis.best.verdict;
  std::string useless;
  if (const auto& needs = analysis.needs) {
    const auto count_of = [&](Need::Effect effect) {
      return static_cast<std::uint64_t>(std::ranges::count(*needs, effect, &Need::effect));
    };
    const Certainty certainty =
        count_of(Need::Effect::unknown) > 0 ? Certainty::at_least : Certainty::exact;
    useless = fmt::format("{:>9}", in_brief(count_of(Need::Effect::none), certainty));
  }
  standard_output() << fmt::format(
      "{:5} {:>5}  {} {:>8} {:>10} {:>10} {:>10} {:>10}{}{}\n", subject.level,
      subject.line > 0 ? std::to_string(subject.line) : "-",
      tinted(fmt::format("{:10}", word(verdict)), tint_of(verdict), terminal_look(false)),
      par_in_brief(analysis.best), in_brief(analysis.optimal_solutions),
      in_brief(analysis.states.value, analysis.states.certainty),
      in_brief(analysis.dead_states.value, analysis.dead_states.certainty),
      in_brief(analysis.choices.value.decisions, analysis.choices.certainty), useless,
      subject.name.empty() ? "" : "  " + printable(subject.name));
}

void print_rule_table(const RuleTable& table) {
  TextWriter& out = standard_output();
  const auto digits =
      static_cast<std::size_t>(count_digits(static_cast<std::int64_t>(table.levels().back())));
  std::size_t width = std::string_view("first needed").size();
  for (const auto& [line, row] : table.rows())
    width = std::max(width, table.first_needed_in_words(row).size());

  // The levels' numbers are written downwards, so that each level takes one column.
  out << "Rules by level\n";
  for (std::size_t digit = 0; digit < digits; ++digit) {
    std::string numbers;
    for (const std::size_t level : table.levels())
      numbers += fmt::format("{:{}}", level, digits)[digit];
    out << (digit + 1 < digits
                ? fmt::format("       {}\n", numbers)
                : fmt::format(" line  {}  {:{}}  rule\n", numbers, "first needed", width));
  }
  for (const auto& [line, row] : table.rows()) {
    std::string marks;
    for (const Need::Effect effect : row.effects) marks += mark_of(effect);
    out << fmt::format(
        "{:5}  {}  {}  {}\n", line, marks,
        tinted(fmt::format("{:{}}", table.first_needed_in_words(row), width),
               table.first_needed(row) ? Tint::plain : Tint::yellow, terminal_look(false)),
        printable(row.rule));
  }
  out << kEffectKey << '\n';
}

}  // namespace gridproof::cli

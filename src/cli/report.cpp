#include "cli/report.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>

#include "cli/console.hpp"
#include "cli/wording.hpp"
#include "gridproof/base/text.hpp"

namespace gridproof::cli {
namespace {

/// The name comes last, as nothing can be aligned after text in any script.
constexpr std::string_view kTableHead = "level  verdict      length      states  seconds  name\n";

Tint tint_of(Verdict verdict) {
  if (has_solution(verdict)) return Tint::green;
  return verdict == Verdict::unsolvable ? Tint::red : Tint::yellow;
}

std::optional<std::string> picture_of(const Level& level, const Solution& solution,
                                      TerminalLook look) {
  constexpr int kTallest = 120;  // a terminal scrolls, but not without end
  try {
    return render_panels(level.draw(solution, View::summary), look,
                         {kTallest, terminal_size().cols});
  } catch (const SceneTooLarge&) {
    return std::nullopt;
  }
}

void print_board(const Grid<std::uint32_t>& board, TextWriter& out) {
  const int width = count_digits(board.size().area());
  for (int row = 0; row < board.size().rows; ++row) {
    out << fmt::format("  {:{}}\n", fmt::join(board.row(row), " "), width);
  }
}

}  // namespace

Report::Report(const Selection& selection, TerminalLook look, bool only_table)
    : selection_(selection), look_(look), only_table_(only_table) {}

void Report::add(std::size_t index, const Solution& solution) {
  TextWriter& out = standard_output();
  if (only_table_) {
    if (verdicts_.empty()) out << printable(selection_.file) << '\n' << kTableHead;
    out << row(index, solution);
  } else {
    if (!verdicts_.empty()) out << '\n';
    print_details(index, solution);
    rows_ += row(index, solution);
  }
  verdicts_.push_back(solution.verdict);
}

void Report::finish() {
  if (verdicts_.size() < 2) return;
  TextWriter& out = standard_output();
  if (!only_table_) out << '\n' << kTableHead << rows_;
  std::vector<std::string> counts;
  for (const Verdict verdict :
       {Verdict::optimal, Verdict::solved, Verdict::unsolvable, Verdict::unknown}) {
    if (const auto count = std::ranges::count(verdicts_, verdict); count > 0) {
      counts.push_back(fmt::format("{} {}", count, word(verdict)));
    }
  }
  out << fmt::format("{} levels: {}.{}\n", verdicts_.size(), fmt::join(counts, ", "),
                     only_table_ ? " See one with --level." : "");
}

void Report::print_details(std::size_t index, const Solution& solution) const {
  TextWriter& out = standard_output();
  out << heading_of(selection_.subject(index)) << '\n'
      << tinted(in_words(solution), tint_of(solution.verdict), look_) << '\n';
  const std::string moves = fmt::format("{}", fmt::join(solution.moves, " "));
  for (const std::string& line : wrap(printable(moves), terminal_size().cols - 2)) {
    out << "  " << line << '\n';
  }
  if (const auto picture = picture_of(selection_.level(index), solution, look_)) {
    out << *picture;
  } else if (solution.board) {
    print_board(*solution.board, out);
  }
}

std::string Report::row(std::size_t index, const Solution& solution) const {
  std::string length = "-";
  if (!solution.board && has_solution(solution.verdict))
    length = std::to_string(solution.score.length);
  if (solution.verdict == Verdict::unknown) length = fmt::format(">={}", solution.lower_bound);
  const std::string& name = selection_.level(index).name();
  return fmt::format(
      "{:5}  {}  {:>7}  {:10}  {:7.3f}{}\n", index + 1,
      tinted(fmt::format("{:10}", word(solution.verdict)), tint_of(solution.verdict), look_),
      length, solution.effort.states, solution.seconds, name.empty() ? "" : "  " + printable(name));
}

}  // namespace gridproof::cli

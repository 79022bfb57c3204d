#include "cli/terminal/solve_report.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <optional>

#include "cli/terminal/console.hpp"
#include "cli/terminal/wording.hpp"
#include "gridproof/base/text.hpp"

namespace gridproof::cli {
namespace {

void print_board(const Grid<std::uint32_t>& board, TextWriter& out) {
  const int width = count_digits(board.size().area());
  for (int row = 0; row < board.size().rows; ++row) {
    out << fmt::format("  {:{}}\n", fmt::join(board.row(row), " "), width);
  }
}

int stored_par(std::span<const StoredSolution> stored, Metric metric) {
  int par = stored.front().length;
  for (const StoredSolution& each : stored) {
    if (metric == Metric::pushes && each.wins())
      par = std::min(par, each.replay.score.cost(metric));
  }
  return par;
}

}  // namespace

std::optional<std::string> picture_of(const Scene& scene, TerminalLook look) {
  constexpr int kTallest = 120;  // a terminal scrolls, but not without end
  return render_panels(scene, look, {kTallest, terminal_size().cols});
}

std::optional<std::string> picture_of(const Level& level, const Solution& solution,
                                      TerminalLook look) {
  try {
    return picture_of(level.draw(solution, View::summary), look);
  } catch (const SceneTooLarge&) {
    return std::nullopt;
  }
}

Report::Report(const Selection& selection, TerminalLook look, bool only_table, bool is_of_hints)
    : selection_(selection), look_(look), only_table_(only_table) {
  for (const Level* level : selection.levels(selection.chosen)) {
    const Writable* const writable = level->abilities().writable;
    has_stored_ |= !is_of_hints && writable != nullptr && !writable->stored_solutions().empty();
  }
}

void Report::add(std::size_t index, const app::SolveResult& result) {
  const Solution& solution = result.solution;
  TextWriter& out = standard_output();
  metric_ = solution.metric;
  if (only_table_) {
    if (verdicts_.empty()) out << printable(selection_.name) << '\n' << table_head();
    out << row(index, result);
  } else {
    if (!verdicts_.empty()) out << '\n';
    print_details(index, result);
    rows_ += row(index, result);
  }
  verdicts_.push_back(solution.verdict);
  if (only_table_ && !solution.caveat.empty()) caveats_[solution.caveat].push_back(index + 1);
  if (const auto& stored = result.stored; !stored.empty()) {
    if (!std::ranges::all_of(stored, &StoredSolution::wins)) ++broken_;
    if (has_solution(solution.verdict) &&
        solution.score.cost(metric_) < stored_par(stored, metric_))
      ++beaten_;
  }
}

void Report::finish() {
  if (verdicts_.size() < (only_table_ ? 1 : 2)) return;
  TextWriter& out = standard_output();
  if (!only_table_) out << '\n' << table_head() << rows_;
  std::vector<std::string> counts;
  for (const Verdict verdict :
       {Verdict::optimal, Verdict::solved, Verdict::unsolvable, Verdict::unknown}) {
    if (const auto count = std::ranges::count(verdicts_, verdict); count > 0) {
      counts.push_back(fmt::format("{} {}", count, word(verdict)));
    }
  }
  out << fmt::format("{}: {}.{}\n", counted(std::ssize(verdicts_), "level"),
                     fmt::join(counts, ", "), only_table_ ? " See one with --level." : "");
  for (const auto& [caveat, levels] : caveats_) {
    out << fmt::format("Level {}: {}.\n", fmt::join(levels, ", "), caveat);
  }
  if (beaten_ > 0) out << "Shorter than the stored par: " << counted(beaten_, "level") << ".\n";
  if (broken_ > 0)
    out << "A stored solution does not replay (marked !): " << counted(broken_, "level") << ".\n";
}

void Report::print_details(std::size_t index, const app::SolveResult& result) const {
  const Solution& solution = result.solution;
  TextWriter& out = standard_output();
  out << heading_of(selection_.subject(index));
  // A replay obeys no limits, so it is skipped if the limits stopped the search before it began.
  if (!result.after.empty() && (solution.effort.expanded > 0 || !solution.limit))
    out << ", after "
        << in_words(selection_.level(index).replay(result.after, {solution.seed}).score);
  out << '\n' << tinted(in_words(solution), tint_of(solution.verdict), look_) << '\n';
  // Sokoban programs take a solution as one word.
  print_moves(solution.score.pushes ? MoveList{fmt::format("{}", fmt::join(solution.moves, ""))}
                                    : solution.moves,
              2);
  if (!result.nearest_miss.empty()) {
    out << "The nearest miss that was found:\n";
    print_moves(result.nearest_miss, 2);
  }
  for (const StoredSolution& stored : result.stored) {
    out << tinted(in_words(stored), stored.wins() ? Tint::faint : Tint::red, look_) << '\n';
  }
  if (const auto picture = picture_of(selection_.level(index), result.from_the_start(), look_)) {
    out << *picture;
  } else if (solution.board) {
    print_board(*solution.board, out);
  }
}

/// The name comes last, because terminals disagree on the width of some characters.
std::string Report::table_head() const {
  return fmt::format("level  verdict      {}{}      states  seconds  name\n",
                     metric_ == Metric::pushes ? "pushes" : "length",
                     has_stored_ ? "  stored " : "");
}

std::string Report::row(std::size_t index, const app::SolveResult& result) const {
  const Solution& solution = result.solution;
  std::string length = "-";
  const int cost = solution.score.cost(solution.metric);
  if (solution.verdict == Verdict::optimal) length = std::to_string(cost);
  if (solution.verdict == Verdict::solved && !solution.board) {
    length = fmt::format("{}..{}", solution.lower_bound, cost);
  }
  if (solution.verdict == Verdict::unknown) length = fmt::format(">={}", solution.lower_bound);

  const Level& level = selection_.level(index);
  std::string par;
  if (has_stored_) {
    const auto& stored = result.stored;
    par = fmt::format("{:>8}{}", stored.empty() ? "-" : std::to_string(stored_par(stored, metric_)),
                      std::ranges::all_of(stored, &StoredSolution::wins) ? ' ' : '!');
  }
  return fmt::format(
      "{:5}  {} {:>8}{}  {:10}  {:7.3f}{}\n", index + 1,
      tinted(fmt::format("{:10}", word(solution.verdict)), tint_of(solution.verdict), look_),
      length, par, solution.effort.states, solution.seconds,
      level.name().empty() ? "" : "  " + printable(level.name()));
}

}  // namespace gridproof::cli

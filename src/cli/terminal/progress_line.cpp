#include "cli/terminal/progress_line.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include "cli/os/files.hpp"
#include "cli/terminal/console.hpp"

namespace gridproof::cli {
namespace {

constexpr std::string_view kStartAfresh = "\r\x1b[K";

std::string rounded(double count) {
  if (count < 1e6)
    return count < 1e3 ? fmt::format("{:.0f}", count) : fmt::format("{:.0f}k", count / 1e3);
  return count < 1e9 ? fmt::format("{:.1f}M", count / 1e6) : fmt::format("{:.1f}G", count / 1e9);
}

}  // namespace

bool ProgressLine::is_wanted() { return errors_can_be_redrawn(); }

void ProgressLine::show(std::size_t level, const Progress& progress) {
  const auto& [standing, bytes, elapsed] = progress;
  if (elapsed < Seconds(1) || level > shown_.value_or(level)) return;
  shown_ = level;
  const std::string bounds =
      standing.upper_bound ? fmt::format("{} to {}", standing.lower_bound, *standing.upper_bound)
                           : fmt::format("at least {}", standing.lower_bound);
  show(fmt::format("level {}: {} moves, {} states, {} expanded/s, {} MB, {:.0f} s", level, bounds,
                   rounded(static_cast<double>(standing.effort.states)),
                   rounded(static_cast<double>(standing.effort.expanded) / elapsed.count()),
                   bytes >> 20, elapsed.count()));
}

void ProgressLine::show(std::string line) {
  shown_ = shown_.value_or(0);
  line.resize(std::min<std::size_t>(line.size(), terminal_size(STDERR_FILENO).cols - 1));
  write_all(STDERR_FILENO, std::string(kStartAfresh) + line);
}

void ProgressLine::clear() {
  if (shown_) write_all(STDERR_FILENO, kStartAfresh);
  shown_.reset();
}

}  // namespace gridproof::cli

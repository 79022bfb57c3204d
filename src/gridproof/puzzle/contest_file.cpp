#include "gridproof/puzzle/contest_file.hpp"

#include <fmt/format.h>

#include <string>

#include "gridproof/base/text.hpp"
#include "gridproof/puzzle/pack.hpp"
#include "gridproof/puzzle/stored_solution.hpp"

namespace gridproof {

void write_contest_file(const Kind& kind, std::span<const Level* const> levels, TextWriter& out) {
  if (kind.contest == nullptr && kind.pack_format == nullptr) {
    throw Unsupported(fmt::format("{} has no contest format", kind.name));
  }
  const std::string format = kind.contest != nullptr
                                 ? fmt::format("the {} contest format", kind.name)
                                 : fmt::format("a .{} pack", kind.pack_format->extension);
  for (const Level* level : levels) {
    if (const auto obstacles = level->beyond_contest(); !obstacles.empty()) {
      throw Unsupported(
          fmt::format("{} cannot hold {}{}", format, listed(obstacles, "or"),
                      level->name().empty() ? "" : ", as in the level " + quote(level->name())));
    }
  }
  if (kind.contest == nullptr) return kind.pack_format->write(levels, out);
  if (levels.size() > 1 && !kind.contest->has_many_cases) {
    throw Unsupported(fmt::format("{} cannot hold {} levels, only one: choose it with --level",
                                  format, levels.size()));
  }
  for (const Level* level : levels) level->write_contest(out);
  out << kind.contest->last_line;
}

std::string as_contest_file(const Kind& kind, std::span<const Level* const> levels,
                            const Limits& limits) {
  std::string text = written_by([&](TextWriter& out) { write_contest_file(kind, levels, out); });
  if (kind.contest != nullptr) return text;

  // Solutions are to the boards as they are written, which may have moved.
  const Pack pack = read_pack(text, kind);
  FoundSolutions found;
  for (std::size_t index = 0; index < pack.levels.size(); ++index) {
    const Level& level = *pack.levels[index];
    const auto stored = check_stored_solutions(level);
    if (!stored.empty() && stored.front().wins()) continue;
    Solution solution = level.solve({limits, Solver::tuned, {}});
    if (solution.verdict == Verdict::unsolvable) {
      throw Unsupported(fmt::format(
          "a .{} pack cannot hold a level with no solution, such as {}",
          kind.pack_format->extension,
          level.name().empty() ? fmt::format("its level {}", index + 1) : quote(level.name())));
    }
    if (!has_solution(solution.verdict)) throw LimitReached(solution.limit.value_or(Limit::time));
    found[index] = std::move(solution.moves);
  }
  return kind.pack_format->with_better_solutions(text, pack.levels, found);
}

}  // namespace gridproof

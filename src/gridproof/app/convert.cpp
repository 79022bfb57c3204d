#include "gridproof/app/convert.hpp"

#include <fmt/format.h>

#include "gridproof/base/text.hpp"
#include "gridproof/formats/level_file.hpp"
#include "gridproof/formats/read_pack.hpp"
#include "gridproof/model/stored_solution.hpp"

namespace gridproof::app {
namespace {

/// The pack is read back first, because writing may have moved a board, and so its moves.
std::string with_all_solutions(const Kind& kind, const std::string& text, const Limits& limits) {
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

}  // namespace

Conversion convert(const Kind& kind, std::span<const Level* const> levels, bool to_contest,
                   const Limits& limits) {
  if (!to_contest) return {as_level_file(kind, levels), {}};
  Conversion result{written_by([&](TextWriter& out) { write_contest_file(kind, levels, out); }),
                    {}};
  const auto is_named = [](const Level* level) { return !level->name().empty(); };
  const auto has_two = [](const Level* level) { return check_stored_solutions(*level).size() > 1; };
  if (kind.contest == nullptr) {
    result.text = with_all_solutions(kind, result.text, limits);
  } else if (!kind.contest->has_names && std::ranges::any_of(levels, is_named)) {
    result.notes.emplace_back("the contest format cannot hold level names, so they are left out");
  }
  if (std::ranges::any_of(levels, has_two))
    result.notes.emplace_back("a pack's game takes one solution a level, so only one is kept");
  return result;
}

std::string text_of(const Kind& kind, std::span<const GeneratedLevel> generated,
                    const LevelRequest& request) {
  std::vector<const Level*> levels;
  for (const GeneratedLevel& each : generated) levels.push_back(each.level.get());
  if (!request.is_for_contest || !request.is_unsolvable)
    return convert(kind, levels, request.is_for_contest).text;
  // These have no solutions to be filled in.
  return written_by([&](TextWriter& out) { write_contest_file(kind, levels, out); });
}

bool stores_solutions(const Document& document) {
  const Kind* const kind = document.pack.kind;
  return kind != nullptr && kind->pack_format != nullptr && kind->resembles(document.text);
}

std::string with_better_solutions(const Document& document, std::string_view bytes,
                                  const FoundSolutions& found) {
  const Pack& pack = document.pack;
  return edit_text(bytes, document.encoding, [&](std::string_view text) {
    return pack.kind->pack_format->with_better_solutions(text, pack.levels, found);
  });
}

}  // namespace gridproof::app

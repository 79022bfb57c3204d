#include "gridproof/app/convert.hpp"

#include <fmt/format.h>

#include "gridproof/base/text.hpp"
#include "gridproof/formats/level_file.hpp"
#include "gridproof/formats/read_pack.hpp"
#include "gridproof/model/wording.hpp"
#include "gridproof/tools/solve/solve_all.hpp"

namespace gridproof::app {
namespace {

std::string text_in_format(const Kind& kind, std::span<const Level* const> levels,
                           bool is_contest) {
  if (!is_contest) return as_level_file(kind, levels);
  return written_by([&](TextWriter& out) { write_contest_file(kind, levels, out); });
}

/// Some mistakes leave no board to write.
bool can_be_written(const Kind& kind, const Level* level, bool to_contest) {
  return !read_pack(text_in_format(kind, {&level, 1}, to_contest), kind).error;
}

/// The pack is read back first, because writing may have moved a board, and so its moves.
void add_solutions(const Kind& kind, const Limits& limits, Conversion& conversion) {
  const PackFormat& format = *kind.pack_format;
  const Pack pack = read_pack(conversion.text, kind);
  std::vector<std::size_t> lacking;
  for (std::size_t index = 0; index < pack.levels.size(); ++index) {
    const Level& level = *pack.levels[index];
    if (!level.mistake() &&
        std::ranges::none_of(check_stored_solutions(level), &StoredSolution::wins))
      lacking.push_back(index);
  }
  FoundSolutions found;
  const auto keep = [&](std::size_t index, const Solution& solution) {
    const std::string& name = pack.levels[index]->name();
    if (has_solution(solution.verdict)) {
      found[index] = solution.moves;
    } else if (!format.has_one_solution) {
      conversion.notes.push_back(fmt::format("{} is written with no solution ({})",
                                             Subject{{}, {}, index + 1, name}.title(),
                                             in_words(solution)));
    } else if (solution.verdict == Verdict::unsolvable) {
      throw Unsupported(fmt::format(
          "a .{} pack cannot hold a level with no solution, such as {}", format.extension,
          name.empty() ? fmt::format("its level {}", index + 1) : quote(name)));
    } else {
      throw LimitReached(solution.limit.value_or(Limit::time));
    }
  };
  const auto solve = [&](std::size_t place, const Limits& own) -> std::function<void()> {
    const std::size_t index = lacking[place];
    return [&, index, solution = pack.levels[index]->solve({own, Solver::tuned, {}})] {
      keep(index, solution);
    };
  };
  if (!lacking.empty()) run_pack(lacking.size(), limits, solve, {});
  conversion.text = format.with_better_solutions(conversion.text, pack.levels, found);
}

}  // namespace

Conversion convert(const Kind& kind, std::span<const Level* const> wanted, bool to_contest,
                   const Limits& limits) {
  Conversion result;
  std::vector<const Level*> levels;
  for (const Level* level : wanted) {
    const std::optional<InputError>& mistake = level->mistake();
    if (mistake && !can_be_written(kind, level, to_contest)) {
      result.notes.push_back(
          fmt::format("the level with the mistake on line {} cannot be written, so it is left out",
                      mistake->place().line));
    } else {
      levels.push_back(level);
    }
  }
  result.text = text_in_format(kind, levels, to_contest);
  if (!to_contest) return result;
  const auto is_named = [](const Level* level) { return !level->name().empty(); };
  const auto has_two = [](const Level* level) { return check_stored_solutions(*level).size() > 1; };
  if (kind.contest == nullptr) {
    add_solutions(kind, limits, result);
  } else if (!kind.contest->has_names && std::ranges::any_of(levels, is_named)) {
    result.notes.emplace_back("the contest format cannot hold level names, so they are left out");
  }
  if (kind.contest == nullptr && kind.pack_format->has_one_solution &&
      std::ranges::any_of(levels, has_two))
    result.notes.emplace_back("a pack's game takes one solution a level, so only one is kept");
  return result;
}

std::string text_of(const Kind& kind, std::span<const GeneratedLevel> generated,
                    const LevelRequest& request) {
  std::vector<const Level*> levels;
  for (const GeneratedLevel& each : generated) levels.push_back(each.level.get());
  if (!request.is_for_contest || !request.is_unsolvable)
    return convert(kind, levels, request.is_for_contest).text;
  return text_in_format(kind, levels, true);  // these have no solutions to be filled in
}

bool stores_solutions(const Document& document) {
  const Kind* const kind = document.pack.kind;
  return kind != nullptr && kind->pack_format != nullptr && kind->resembles(document.text) &&
         kind->pack_format->can_revise(document.text);
}

std::string with_better_solutions(const Document& document, std::string_view bytes,
                                  const FoundSolutions& found) {
  const Pack& pack = document.pack;
  return edit_text(bytes, document.encoding, [&](std::string_view text) {
    return pack.kind->pack_format->with_better_solutions(text, pack.levels, found);
  });
}

}  // namespace gridproof::app

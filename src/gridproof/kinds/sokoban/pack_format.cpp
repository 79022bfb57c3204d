#include "gridproof/kinds/sokoban/pack_format.hpp"

#include <fmt/format.h>

#include "gridproof/base/text.hpp"
#include "gridproof/formats/level_file.hpp"
#include "gridproof/kinds/sokoban/notation.hpp"
#include "gridproof/kinds/sokoban/pack_lines.hpp"
#include "gridproof/kinds/sokoban/pack_reader.hpp"
#include "gridproof/model/stored_solution.hpp"

namespace gridproof::sokoban {
namespace {

/// A PuzzleScript game draws its levels with the same characters. A comment may follow a heading.
bool names_a_game_section(const PackLine& line) {
  const std::string_view heading = trim(line.text.substr(0, line.text.find_first_of("(/")));
  return std::ranges::any_of(
      std::array{"objects", "legend", "collisionlayers", "rules", "winconditions", "levels"},
      [&](const char* section) { return same_word(heading, section); });
}

std::string on_one_line(std::string text) {
  std::ranges::replace_if(text, [](char c) { return c == '\n' || c == '\r'; }, ' ');
  return text;
}

bool sets_a_record(const Level& level, const Score& score) {
  const std::vector<StoredSolution> stored = check_stored_solutions(level);
  return score.length > 0 &&
         std::ranges::any_of(std::array{Metric::moves, Metric::pushes}, [&](Metric metric) {
           return std::ranges::all_of(stored, [&](const StoredSolution& other) {
             return !other.wins() || score.beats(other.replay.score, metric);
           });
         });
}

}  // namespace

bool resembles(std::string_view text) {
  if (is_xml(text)) return true;
  if (text.find('#') == std::string_view::npos || resembles_level_file(text)) return false;
  const std::vector<PackLine> lines = classify_lines(text);
  const auto is_in_board = [](const PackLine& line) {
    return line.role == PackLine::Role::row && shows_a_piece(line);
  };
  return std::ranges::any_of(lines, is_in_board) &&
         std::ranges::count_if(lines, names_a_game_section) < 2;
}

void write_level(const Puzzle& puzzle, TextWriter& out) {
  if (!puzzle.source.empty()) {
    out << puzzle.source << '\n';
    return;
  }
  // Below its board, a title can be mistaken neither for a row nor for the last level's moves.
  out << text_of(puzzle.board);
  if (!puzzle.name.empty()) out << "Title: " << on_one_line(puzzle.name) << '\n';
  if (!puzzle.author.empty()) out << "Author: " << on_one_line(puzzle.author) << '\n';
  if (!puzzle.notes.empty()) out << "Comment:\n" << puzzle.notes << "Comment-End:\n";
  for (const MoveList& moves : puzzle.stored_solutions) out << "\nSolution\n" << text_of(moves);
}

void write_pack(std::span<const Level* const> levels, TextWriter& out) {
  for (std::size_t index = 0; index < levels.size(); ++index) {
    if (index > 0) out << '\n';
    levels[index]->writable().write_contest(out);
  }
}

std::string with_better_solutions(std::string_view bytes, const Levels& levels,
                                  const FoundSolutions& found) {
  const std::vector<PackEntry> entries = read_text_pack(bytes).entries;
  const std::string_view first_end = bytes.empty() ? "" : classify_lines(bytes).front().ending;
  const std::string_view line_end = first_end.empty() ? "\n" : first_end;
  std::string revised;
  const char* copied = bytes.data();
  for (const auto& [index, moves] : found) {
    const Score score = levels.at(index)->replay(moves).score;
    if (!sets_a_record(*levels[index], score)) continue;
    const std::string_view whole = entries.at(index).whole;
    revised.append(std::exchange(copied, whole.data() + whole.size()), whole.data() + whole.size());
    const int pushes = score.cost(Metric::pushes);
    revised +=
        fmt::format("{0}{0}Solution ({1}, {2} {3}){0}{4}", line_end, counted(score.length, "move"),
                    pushes, pushes == 1 ? "push" : "pushes", text_of(moves, line_end));
    // A title that follows needs a blank line above it, or it would be taken for a note.
    const std::string_view rest = bytes.substr(copied - bytes.data());
    if (rest.size() <= line_end.size() || rest.substr(line_end.size()).starts_with(line_end))
      revised.resize(revised.size() - line_end.size());
  }
  return revised.append(copied, bytes.data() + bytes.size());
}

std::string with_board(std::string_view text, std::int64_t line, const Level& level) {
  const std::string written =
      written_by([&](TextWriter& out) { level.writable().write_contest(out); });
  const std::vector<PackEntry> changed = read_text_pack(written).entries;
  std::string revised(text);
  for (const PackEntry& entry : read_text_pack(text).entries) {
    if (entry.line == line && !changed.empty())
      revised.replace(entry.rows.data() - text.data(), entry.rows.size(), changed.front().rows);
  }
  return revised;
}

}  // namespace gridproof::sokoban

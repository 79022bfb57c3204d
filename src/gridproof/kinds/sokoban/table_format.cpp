#include "gridproof/base/text.hpp"
#include "gridproof/formats/toml.hpp"
#include "gridproof/kinds/sokoban/kind.hpp"
#include "gridproof/kinds/sokoban/notation.hpp"

namespace gridproof::sokoban {

namespace {

std::span<const Setting> one_or_many(const Setting* setting) {
  if (setting == nullptr) return {};
  return setting->type == Setting::Type::list ? std::span(setting->items) : std::span(setting, 1);
}

void write_one_or_many(std::string_view key, const std::vector<std::string>& texts,
                       TextWriter& out) {
  if (texts.size() == 1) out << key << " = " << toml_string(texts.front()) << '\n';
  if (texts.size() <= 1) return;
  out << key << " = [\n";
  for (const std::string& text : texts) out << "  " << toml_string(text) << ",\n";
  out << "]\n";
}

}  // namespace

Puzzle read_table(const LevelSettings& settings) {
  Puzzle puzzle;
  const Setting& board = settings.require("board");
  std::vector<Excerpt> lines = lines_of(board);
  // Unlike in other kinds' boards, the spaces that a line starts with count.
  for (Excerpt& line : lines) line.text = {line.line_start, line.text.data() + line.text.size()};
  read_board(lines, board.place, puzzle);
  // A board that cannot even be drawn could not be written again.
  if (puzzle.mistake && puzzle.board.cells().empty()) throw InputError(*puzzle.mistake);

  if (const Setting* const author = settings.find("author")) puzzle.author = author->as_text();
  for (const Setting& note : one_or_many(settings.find("notes")))
    for_each_line(note.as_text(), [&](std::string_view line) { (puzzle.notes += line) += '\n'; });
  for (const Setting& solution : one_or_many(settings.find("solution")))
    puzzle.stored_solutions.push_back(read_moves(solution.as_text(), solution.place));
  sort_solutions(puzzle);
  return puzzle;
}

void write_table(const Puzzle& puzzle, TextWriter& out) {
  out << "board = '''\n" << text_of(puzzle.board) << "'''\n";
  if (!puzzle.author.empty()) out << "author = " << toml_string(puzzle.author) << '\n';
  std::vector<std::string> texts;
  for_each_line(puzzle.notes, [&](std::string_view line) {
    if (!line.empty()) texts.emplace_back(line);
  });
  write_one_or_many("notes", std::exchange(texts, {}), out);
  for (const MoveList& moves : puzzle.stored_solutions) texts.push_back(text_of(moves, ""));
  write_one_or_many("solution", texts, out);
}

}  // namespace gridproof::sokoban

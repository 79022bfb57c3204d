#include "gridproof/kinds/puzzlescript/design/write_levels.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <set>

#include "gridproof/base/text.hpp"
#include "gridproof/base/unicode.hpp"
#include "gridproof/kinds/puzzlescript/read/source.hpp"

namespace gridproof::puzzlescript {
namespace {

std::vector<std::string> characters_of(std::string_view text) {
  std::vector<std::string> all;
  for_each_character(
      text, [&](Character c, std::size_t at) { all.emplace_back(text.substr(at, c.bytes)); });
  return all;
}

/// Knows which symbols a game's maps write as capitals.
class Spelling {
 public:
  Spelling(std::span<const std::string_view> lines, const Game& game) {
    std::set<std::string> symbols;
    for (const Symbol& symbol : game.symbols) symbols.insert(symbol.text);
    for (const LevelMap& map : game.levels) {
      for (const std::string_view row :
           lines.subspan(map.first_line - 1, map.symbols.size().rows)) {
        for (const std::string& written : characters_of(row.substr(0, row.find('('))))
          spellings_.emplace(symbols.contains(written) ? written : lower_case(written), written);
      }
    }
  }

  std::string of(const std::string& symbol) const {
    const auto found = spellings_.find(symbol);
    return found != spellings_.end() ? found->second : symbol;
  }

 private:
  std::map<std::string, std::string> spellings_;
};

bool is_underline(std::string_view line) {
  return !trim(line).empty() && trim(line).find_first_not_of('=') == std::string_view::npos;
}

/// The number of the line after which something can be added at the top of a section.
std::size_t end_of_heading(std::span<const std::string_view> lines, const Source& source,
                           Section section) {
  auto end = static_cast<std::size_t>(source.place_of(section).line);
  while (end < lines.size() && is_underline(lines[end])) ++end;
  return end;
}

std::string new_legend_entries(const Game& game, const Game& changed) {
  std::string entries;
  for (const Symbol& symbol : changed.symbols) {
    if (std::ranges::count(game.symbols, symbol.text, &Symbol::text) > 0) continue;
    std::vector<std::string_view> names;
    names.reserve(symbol.objects.size());
    for (const Feature object : symbol.objects) names.push_back(changed.objects[object].name);
    entries += fmt::format("\n{} = {}", symbol.text, fmt::join(names, " and "));
  }
  return entries;
}

/// Adds the entries below the last one, or below the heading of an empty legend.
void extend_legend(std::vector<std::string>& edited, std::span<const std::string_view> lines,
                   const Source& source, const std::string& entries) {
  if (entries.empty()) return;
  if (!source.has(Section::legend))
    throw Unsupported("this needs a new symbol, and the game has no LEGEND section for it");
  std::size_t last = end_of_heading(lines, source, Section::legend);
  for (const Line& line : source[Section::legend]) {
    if (!trim(line.text).empty()) last = line.number;
  }
  edited[last - 1] += entries;
}

/// A row as it is written: what stands before its cells, each cell, and what follows them.
struct WrittenRow {
  std::string indent;
  std::vector<std::string> cells;
  std::string rest;
};

WrittenRow split_row(std::string_view written, const Line& line, int width) {
  const std::vector<std::string> all = characters_of(written);
  const auto first = all.begin() + (line.place().column - 1);
  const auto end = first + std::min(width, count_characters(split_words(line.text).front()));
  return {fmt::format("{}", fmt::join(all.begin(), first, "")),
          {first, end},
          fmt::format("{}", fmt::join(end, all.end(), ""))};
}

}  // namespace

std::string source_with_levels(std::string_view source, const Game& game,
                               std::span<const Level* const> levels) {
  const std::vector<std::string_view> lines = split(source, '\n');
  Remarks ignored;
  const std::size_t head = end_of_heading(lines, Source(source, ignored), Section::levels);
  std::string text;
  for (const std::string_view line : std::span(lines).first(head)) (text += line) += '\n';

  const Spelling spelling(lines, game);
  for (const Level* const level : levels) {
    text += "\n(" + level->name() + ")\n";
    for (const std::string& symbol : characters_of(level->outline().board))
      text += spelling.of(symbol);
  }
  return text;
}

std::string source_with_map(std::string_view source, const Game& game, const LevelMap& old,
                            const Game& changed, const LevelMap& map) {
  const std::vector<std::string_view> lines = split(source, '\n');
  Remarks ignored;
  const Source sections(source, ignored);
  const Spelling spelling(lines, game);
  const Size size = map.symbols.size();
  const Size old_size = old.symbols.size();
  const std::vector<Line>& all = sections[Section::levels];
  const std::span rows(std::ranges::find(all, old.first_line, &Line::number), old_size.rows);

  std::vector<std::string> edited(lines.begin(), lines.end());
  std::string added;
  for (int row = 0; row < size.rows; ++row) {
    // As in the map, the last row stays last, and so keeps its comment.
    const int old_row = row == size.rows - 1 ? old_size.rows - 1 : std::min(row, old_size.rows - 1);
    const bool is_new = old_row == old_size.rows - 1 && row < size.rows - 1;
    const Line& line = rows[old_row];
    const WrittenRow written = split_row(lines[line.number - 1], line, old_size.cols);
    std::string text = written.indent;
    for (int col = 0; col < size.cols; ++col) {
      const std::string& symbol = changed.symbols[map.symbols[{row, col}]].text;
      const bool is_kept = !is_new && col < std::ssize(written.cells) &&
                           game.symbols[old.symbols[{old_row, col}]].text == symbol;
      text += is_kept ? written.cells[col] : spelling.of(symbol);
    }
    if (is_new) {
      (added += text) += '\n';
    } else {
      edited[line.number - 1] = added + text + written.rest;
    }
  }
  extend_legend(edited, lines, sections, new_legend_entries(game, changed));
  for (int row = old_size.rows - 1; row-- > size.rows - 1;)
    edited.erase(edited.begin() + rows[row].number - 1);
  return fmt::format("{}", fmt::join(edited, "\n"));
}

std::string rows_of(std::string_view source, const Game& game, const LevelMap& map) {
  const Spelling spelling(split(source, '\n'), game);
  std::string text;
  for (int row = 0; row < map.symbols.size().rows; ++row) {
    for (const int symbol : map.symbols.row(row)) text += spelling.of(game.symbols[symbol].text);
    text += '\n';
  }
  return text;
}

}  // namespace gridproof::puzzlescript

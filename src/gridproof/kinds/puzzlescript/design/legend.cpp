#include "gridproof/kinds/puzzlescript/design/legend.hpp"

#include <algorithm>
#include <numeric>
#include <set>

#include "gridproof/base/text.hpp"
#include "gridproof/base/unicode.hpp"
#include "gridproof/kinds/puzzlescript/fit/planes.hpp"
#include "gridproof/kinds/puzzlescript/read/source.hpp"

namespace gridproof::puzzlescript {
namespace {

/// For each symbol that the maps write as a capital, that capital.
std::map<std::string, std::string> capitals_in(std::span<const std::string_view> lines,
                                               const Game& game) {
  std::set<std::string, std::less<>> symbols;
  for (const Symbol& symbol : game.symbols) symbols.insert(symbol.text);
  std::map<std::string, std::string> spellings;
  for (const LevelMap& map : game.levels) {
    for (const std::string_view row : lines.subspan(map.first_line - 1, map.symbols.size().rows)) {
      for_each_character(row, [&](Character c, std::size_t at) {
        const std::string written(row.substr(at, c.bytes));
        spellings.emplace(symbols.contains(written) ? written : lower_case(written), written);
      });
    }
  }
  return spellings;
}

}  // namespace

Legend::Legend(const Game& game, const LevelMap& map)
    : game_(game), background_(map.background), first_background_(first_background(map.symbols)) {
  for (const Symbol& symbol : game.symbols) {
    Features& objects = objects_.emplace_back(symbol.objects);
    if (background_ != kNoBackground && without_background(objects) == objects)
      objects.insert(std::ranges::lower_bound(objects, background_), background_);
  }
  std::vector<int> uses(game.symbols.size());
  for (const int symbol : map.symbols.cells()) ++uses[symbol];
  std::vector<int> by_use(game.symbols.size());
  std::iota(by_use.begin(), by_use.end(), 0);
  std::ranges::stable_sort(by_use, std::greater(), [&](int symbol) { return uses[symbol]; });
  for (const int symbol : by_use) {
    if (game.symbols[symbol].text.empty()) continue;
    symbols_.emplace(objects_[symbol], symbol);
    symbols_.emplace(without_background(objects_[symbol]), symbol);
  }
}

Features Legend::without_background(Features objects) const {
  std::erase_if(objects,
                [&](Feature object) { return game_.layer_of(object) == game_.background_layer; });
  return objects;
}

std::optional<int> Legend::symbol_for(const Features& objects) const {
  auto found = symbols_.find(objects);
  if (found == symbols_.end()) found = symbols_.find(without_background(objects));
  return found != symbols_.end() ? std::optional(found->second) : std::nullopt;
}

Feature Legend::first_background(const Grid<int>& symbols) const {
  const Geometry geometry{symbols.size()};
  for (int index = 0; index < geometry.size.area(); ++index) {
    for (const Feature object : game_.symbols[symbols[geometry.cell(index)]].objects) {
      if (game_.layer_of(object) == game_.background_layer) return object;
    }
  }
  return kNoBackground;
}

bool Legend::keeps_background(const Grid<int>& symbols) const {
  const Feature first = first_background(symbols);
  const bool has_choice =
      game_.background_layer >= 0 && game_.layers[game_.background_layer].size() > 1;
  return !has_choice || first == first_background_ || first == background_;
}

std::string source_with_levels(std::string_view source, const Game& game,
                               std::span<const Level* const> levels) {
  const std::vector<std::string_view> lines = split(source, '\n');
  Remarks ignored;
  auto head = static_cast<std::size_t>(Source(source, ignored).place_of(Section::levels).line);
  while (head < lines.size() && !trim(lines[head]).empty() &&
         trim(lines[head]).find_first_not_of('=') == std::string_view::npos)
    ++head;
  std::string text;
  for (const std::string_view line : std::span(lines).first(head)) (text += line) += '\n';

  const std::map<std::string, std::string> capitals = capitals_in(lines, game);
  for (const Level* const level : levels) {
    text += "\n(" + level->name() + ")\n";
    const std::string board = level->outline().board;
    for_each_character(board, [&](Character c, std::size_t at) {
      const std::string symbol = board.substr(at, c.bytes);
      const auto capital = capitals.find(symbol);
      text += capital != capitals.end() ? capital->second : symbol;
    });
  }
  return text;
}

}  // namespace gridproof::puzzlescript

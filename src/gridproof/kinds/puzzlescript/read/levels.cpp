#include <fmt/format.h>

#include <map>

#include "gridproof/base/text.hpp"
#include "gridproof/kinds/puzzlescript/read/level_names.hpp"
#include "gridproof/kinds/puzzlescript/read/sections.hpp"

namespace gridproof::puzzlescript {
namespace {

class MapReader {
 public:
  MapReader(const Vocabulary& names, Game& game, Remarks& remarks)
      : names_(names), game_(game), remarks_(remarks) {
    for (int i = 0; i < std::ssize(game.symbols); ++i)
      symbol_of_[first_character(game.symbols[i].text).code] = i;
    empty_symbol_ = static_cast<int>(game.symbols.size());
    game.symbols.emplace_back();
  }

  LevelMap read(int entry, std::span<const Line> rows) {
    constexpr std::int64_t kMostCells = 1'000'000;
    const int width = static_cast<int>(read_row(rows.front()).size());
    cells_ += std::ssize(rows) * width;
    if (cells_ > kMostCells) {
      throw InputError(
          rows.front().place(),
          fmt::format("the levels are too large, expected at most {} cells in all", kMostCells));
    }
    LevelMap map{entry, Grid<int>({static_cast<int>(rows.size()), width}), 0,
                 rows.front().place().line};
    for (int row = 0; row < std::ssize(rows); ++row) {
      std::vector<int> symbols = read_row(rows[row]);
      if (std::ssize(symbols) != width) {
        remarks_.warn(rows[row].place(),
                      fmt::format("this row has {}, and the level's first has {}",
                                  counted(std::ssize(symbols), "cell"), width));
      }
      symbols.resize(width, int{symbols.back()});
      std::ranges::copy(symbols, map.symbols.row(row).begin());
    }
    map.last_line = rows.back().number;
    map.background = clear_from_unknown_symbol(map, rows) ? kNoBackground : background_of(map);
    return map;
  }

 private:
  static Cell by_columns(int index, Size size) { return {index % size.rows, index / size.rows}; }

  /// A row ends at a comment.
  std::vector<int> read_row(const Line& line) {
    std::vector<int> symbols;
    Place place = line.place();
    const int end = line.comment_column > place.column ? line.comment_column : INT32_MAX;
    std::size_t length = 0;
    const std::string_view text = trim(line.text);
    for_each_character(text, [&](Character c, std::size_t at) {
      const auto found = symbol_of_.find(c.code);
      if (found == symbol_of_.end() && c.code != ' ')
        report_unknown(std::string(text.substr(at, c.bytes)), place);
      if (place.column++ >= end) return;
      symbols.push_back(found != symbol_of_.end() ? found->second : empty_symbol_);
      if (c.code != ' ') length = symbols.size();
    });
    symbols.resize(length);
    return symbols;
  }

  void report_unknown(const std::string& symbol, Place place) {
    const Meaning* const meaning = names_.find(symbol);
    if (meaning == nullptr) {
      remarks_.error(place, quote(symbol) + " is not in the legend", symbol == ")" ? 0 : 1);
    } else if (meaning->is_property()) {
      remarks_.error(place, quote(symbol) + R"( is a choice ("or"), so it cannot be placed)");
    } else if (first_character(symbol).code > 0xffff) {
      remarks_.error(place, quote(symbol) + " is two characters to the official engine", 2);
    }
  }

  /// The official engine fills a level column by column, and stops at a symbol that it cannot
  /// place. This empties the cells from there on, and returns whether there was such a symbol.
  bool clear_from_unknown_symbol(LevelMap& map, std::span<const Line> rows) {
    const Size size = map.symbols.size();
    int index = 0;
    while (index < size.area() && map.symbols[by_columns(index, size)] != empty_symbol_) ++index;
    if (index == size.area()) return false;
    const Cell cell = by_columns(index, size);
    const Place row = rows[cell.row].place();
    remarks_.error({row.line, row.column + cell.col},
                   "nothing can be placed here, so the level is empty from here on, by columns");
    for (; index < size.area(); ++index) map.symbols[by_columns(index, size)] = empty_symbol_;
    return true;
  }

  /// Cells with no background get the first background object in the map, column by column.
  Feature background_of(const LevelMap& map) const {
    const Size size = map.symbols.size();
    for (int index = 0; index < size.area(); ++index) {
      for (const Feature object : game_.symbols[map.symbols[by_columns(index, size)]].objects) {
        if (game_.layer_of(object) == game_.background_layer) return object;
      }
    }
    return names_.background();
  }

  const Vocabulary& names_;
  Game& game_;
  Remarks& remarks_;
  std::map<char32_t, int> symbol_of_;
  int empty_symbol_ = 0;
  std::int64_t cells_ = 0;
};

enum class LevelLine : std::uint8_t { row, blank, message, name, jump, link, recording };

LevelLine sort_of(const Line& line) {
  const Tokens words = line.tokens();
  if (words.empty()) return LevelLine::blank;
  if (starts_with_word(words[0].text, "message")) return LevelLine::message;
  if (words.size() == 1 && !line.dialect.has_slash_comments) return LevelLine::row;
  if (words[0].is_in("section level title")) return LevelLine::name;
  if (words[0] == "goto") return LevelLine::jump;
  if (words[0] == "link") return LevelLine::link;
  return words[0] == "input" ? LevelLine::recording : LevelLine::row;
}

}  // namespace

void read_levels(const Source& source, const Vocabulary& names, Game& game, Remarks& remarks) {
  MapReader reader(names, game, remarks);
  LevelNamer namer;
  const std::span lines(source[Section::levels]);
  std::size_t first = 0;
  int entries = 0;
  for (std::size_t at = 0; at <= lines.size(); ++at) {
    const LevelLine sort = at < lines.size() ? sort_of(lines[at]) : LevelLine::blank;
    if (sort == LevelLine::row) continue;
    if (at > first) {
      game.levels.push_back(reader.read(entries++, lines.subspan(first, at - first)));
      game.levels.back().name = namer.name_of_map(lines[first]);
    }
    if (sort == LevelLine::link) refuse_dialect(lines[at].tokens()[0], "the command", remarks);
    if (sort == LevelLine::name) namer.take_name(lines[at]);
    if (sort == LevelLine::message) namer.take_message(lines[at]);
    // A goto only chooses the next level. Like a message, it ends a replay that would go on.
    if (sort == LevelLine::message || sort == LevelLine::jump) ++entries;
    first = at + 1;
  }
  if (game.levels.empty()) {
    remarks.fail(source.place_of(Section::levels),
                 "the game has no level, expected a map under LEVELS");
  }
}

}  // namespace gridproof::puzzlescript

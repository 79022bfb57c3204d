#include <fmt/format.h>

#include <map>

#include "gridproof/base/text.hpp"
#include "gridproof/kinds/puzzlescript/read/sections.hpp"

namespace gridproof::puzzlescript {
namespace {

class MapReader {
 public:
  MapReader(const Vocabulary& names, Game& game, Remarks& remarks)
      : names_(names), game_(game), remarks_(remarks) {
    for (int i = 0; i < std::ssize(game.symbols); ++i)
      numbers_[first_character(game.symbols[i].text).code] = i;
    nothing_ = static_cast<int>(game.symbols.size());
    game.symbols.emplace_back();
  }

  LevelMap read(int entry, std::span<const Line> rows) {
    constexpr std::int64_t kMostCells = 1'000'000;
    const int width = count_characters(trim(rows.front().text));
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
    map.background = background_of(map);
    return map;
  }

 private:
  std::vector<int> read_row(const Line& line) {
    std::vector<int> symbols;
    Place place = line.place();
    const std::string_view text = trim(line.text);
    for_each_character(text, [&](Character c, std::size_t at) {
      const auto found = numbers_.find(c.code);
      if (found == numbers_.end()) {
        const std::string symbol(text.substr(at, c.bytes));
        remarks_.warn(place, quote(symbol) + (names_.find(symbol) != nullptr
                                                  ? R"( is a choice ("or"), so it cannot be placed)"
                                                  : " is not in the legend"));
      }
      symbols.push_back(found != numbers_.end() ? found->second : nothing_);
      ++place.column;
    });
    return symbols;
  }

  /// Cells with no background get the first that the level uses, column by column.
  Feature background_of(const LevelMap& map) const {
    const Size size = map.symbols.size();
    for (int index = 0; index < size.area(); ++index) {
      for (const Feature object :
           game_.symbols[map.symbols[{index % size.rows, index / size.rows}]].objects) {
        if (game_.layer_of(object) == game_.background_layer) return object;
      }
    }
    return names_.find("background")->objects.front();
  }

  const Vocabulary& names_;
  Game& game_;
  Remarks& remarks_;
  std::map<char32_t, int> numbers_;
  int nothing_ = 0;
  std::int64_t cells_ = 0;
};

}  // namespace

void read_levels(const Source& source, const Vocabulary& names, Game& game, Remarks& remarks) {
  MapReader reader(names, game, remarks);
  const std::span lines(source[Section::levels]);
  std::size_t first = 0;
  int entries = 0;
  for (std::size_t at = 0; at <= lines.size(); ++at) {
    const Tokens words = at < lines.size() ? lines[at].tokens() : Tokens();
    const bool is_message = !words.empty() && words[0].text.starts_with("message");
    const bool is_dialect =
        words.size() > 1 && words[0].is_in("section goto level title link input");
    if (!words.empty() && !is_message && !is_dialect) continue;
    if (is_dialect) refuse_dialect(words[0], "the command", remarks);
    if (at > first) game.levels.push_back(reader.read(entries++, lines.subspan(first, at - first)));
    if (is_message) ++entries;
    first = at + 1;
  }
  if (game.levels.empty()) {
    remarks.fail(source.place_of(Section::levels),
                 "the game has no level, expected a map under LEVELS");
  }
}

}  // namespace gridproof::puzzlescript

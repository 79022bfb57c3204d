#include "gridproof/kinds/puzzlescript/design/painting.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <set>

#include "gridproof/kinds/puzzlescript/design/frame.hpp"
#include "gridproof/kinds/puzzlescript/design/legend.hpp"
#include "gridproof/kinds/puzzlescript/look.hpp"

namespace gridproof::puzzlescript {
namespace {

std::string brush_name_of(const Game& game, const Symbol& symbol) {
  std::vector<std::string_view> names;
  names.reserve(symbol.objects.size());
  for (const Feature object : symbol.objects) names.push_back(game.objects[object].name);
  return fmt::format("{}", fmt::join(names, " and "));
}

std::string brush_name_of(const Object& object) { return "add " + object.name; }

Shapes icon_of(const Game& game, const Features& objects) {
  Shapes icon{Shape::square(1.02, game.background_colour)};
  for (const Feature object : objects)
    std::ranges::copy(shapes_of(game.objects[object]), std::back_inserter(icon));
  return icon;
}

/// The symbol for a cell with only the usual background, if the legend has one.
std::optional<int> floor_symbol(const Game& game, const LevelMap& map) {
  return Legend(game, map).symbol_for({});
}

/// It prefers a letter of the object's name.
std::string spare_symbol(const Game& game, const Object& object) {
  const auto is_taken = [&](const std::string& text) {
    return std::ranges::count(game.symbols, text, &Symbol::text) > 0;
  };
  std::vector<std::string> spare = game.spare_symbols;
  std::erase_if(spare, is_taken);
  if (spare.empty()) throw Unsupported("the legend needs a symbol for this, and none is left");
  return *std::ranges::min_element(spare, {},
                                   [&](const std::string& text) { return object.name.find(text); });
}

}  // namespace

gridproof::Palette palette_of(const Game& game, const LevelMap& map) {
  constexpr int kLongestSide = 200;
  const Size size = map.symbols.size();
  gridproof::Palette palette{{}, size, std::max({kLongestSide, size.rows, size.cols})};
  const Legend legend(game, map);
  std::set<Features> seen;
  for (int index = 0; const Symbol& symbol : game.symbols) {
    const Features& objects = legend.objects_of(index++);
    if (symbol.objects.empty() || !seen.insert(objects).second) continue;
    const std::string name = brush_name_of(game, symbol);
    palette.brushes.push_back({name, fmt::format("Fills a cell with {}.", name),
                               icon_of(game, objects), Brush::Aim::area});
  }
  for (Feature object = 0; object < game.object_count(); ++object) {
    palette.brushes.push_back(
        {brush_name_of(game.objects[object]),
         fmt::format("Adds {} to what is in a cell.", game.objects[object].name),
         icon_of(game, {object}), Brush::Aim::area, true});
  }
  return palette;
}

PaintedMap painted_map(std::shared_ptr<const Game> game, LevelMap map, const Stroke& stroke) {
  const Legend legend(*game, map);
  int& painted = map.symbols[stroke.cell];
  for (int index = 0; index < std::ssize(game->symbols); ++index) {
    if (brush_name_of(*game, game->symbols[index]) != stroke.brush) continue;
    if (legend.objects_of(index) != legend.objects_of(painted))
      painted = legend.symbol_for(legend.objects_of(index)).value_or(index);
    return {std::move(game), std::move(map)};
  }

  const auto is_named = [&](const Object& object) { return brush_name_of(object) == stroke.brush; };
  const auto added =
      static_cast<Feature>(std::ranges::find_if(game->objects, is_named) - game->objects.begin());
  Features objects = legend.objects_of(painted);
  std::erase_if(objects,
                [&](Feature object) { return game->layer_of(object) == game->layer_of(added); });
  objects.insert(std::ranges::lower_bound(objects, added), added);
  if (objects == legend.objects_of(painted)) return {std::move(game), std::move(map)};
  if (const std::optional<int> known = legend.symbol_for(objects);
      known && legend.objects_of(*known) == objects) {
    painted = *known;
    return {std::move(game), std::move(map)};
  }

  // A symbol need not name the background, unless the game has several.
  if (objects.size() > 1 && game->layers[game->layer_of(objects.front())].size() == 1)
    std::erase(objects, map.background);
  auto extended = std::make_shared<Game>(*game);
  painted = static_cast<int>(extended->symbols.size());
  extended->symbols.push_back({spare_symbol(*game, game->objects[added]), std::move(objects)});
  return {std::move(extended), std::move(map)};
}

LevelMap resized_map(const Game& game, LevelMap map, Size size) {
  const std::optional<int> floor = floor_symbol(game, map);
  const Grid<int> old = std::exchange(map.symbols, Grid<int>(size));
  const auto [rows, cols] = old.size();
  const auto source_of = [](int at, int count, int old_count) {
    return at == count - 1 ? old_count - 1 : std::clamp(at, 0, std::max(old_count - 2, 0));
  };
  for_each_cell(size, [&, last_row = rows - 1, last_col = cols - 1](Cell cell) {
    const Cell from{source_of(cell.row, size.rows, last_row + 1),
                    source_of(cell.col, size.cols, last_col + 1)};
    const bool is_new_row = cell.row >= last_row && cell.row < size.rows - 1;
    const bool is_new_col = cell.col >= last_col && cell.col < size.cols - 1;
    const bool is_edge =
        cell.row == 0 || cell.col == 0 || cell.row == size.rows - 1 || cell.col == size.cols - 1;
    const bool is_floor = (is_new_row || is_new_col) && (!is_edge || has_player(game, old[from]));
    map.symbols[cell] = is_floor ? floor.value_or(old[from]) : old[from];
  });
  return map;
}

LevelMap cleared_map(const Game& game, LevelMap map) {
  const std::optional<int> floor = floor_symbol(game, map);
  const Size size = map.symbols.size();
  for_each_cell({size.rows - 2, size.cols - 2}, [&](Cell inner) {
    int& symbol = map.symbols[inner + Cell{1, 1}];
    if (!has_player(game, symbol)) symbol = floor.value_or(symbol);
  });
  return map;
}

}  // namespace gridproof::puzzlescript

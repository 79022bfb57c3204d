#include "gridproof/kinds/puzzlescript/design/legend.hpp"

#include <algorithm>
#include <numeric>

#include "gridproof/kinds/puzzlescript/fit/planes.hpp"

namespace gridproof::puzzlescript {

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

}  // namespace gridproof::puzzlescript

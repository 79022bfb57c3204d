#include "gridproof/kinds/puzzlescript/design/map_editor.hpp"

#include <algorithm>
#include <bit>
#include <map>
#include <set>

#include "gridproof/kinds/puzzlescript/design/frame.hpp"

namespace gridproof::puzzlescript {

MapEditor::MapEditor(const Game& game, const LevelMap& map, const Legend& legend,
                     const Grid<std::uint8_t>& is_fixed)
    : game_(game), legend_(legend), is_fixed_(is_fixed) {
  std::map<int, unsigned> uses;
  std::map<int, unsigned> uses_in_frame;
  for_each_cell(is_fixed.size(), [&](Cell cell) {
    if (is_fixed[cell] != 0) return;
    free_cells_.push_back(cell);
    ++uses[map.symbols[cell]];
    for (const Heading side : kHeadings) {
      const Cell near = cell + step(side);
      if (is_fixed.size().contains(near) && is_fixed[near] != 0) ++uses_in_frame[map.symbols[near]];
    }
  });
  // Of the frame, only the wall is taken. Its doors and corner pieces would be out of place.
  const auto wall =
      std::ranges::max_element(uses_in_frame, {}, [](auto use) { return use.second; });
  if (wall != uses_in_frame.end()) uses[wall->first] += wall->second;
  if (const std::optional<int> floor = legend.symbol_for({})) uses.emplace(*floor, 1);

  std::set<Feature> objects;
  for (const auto& [symbol, count] : uses) {
    objects.insert(game.symbols[symbol].objects.begin(), game.symbols[symbol].objects.end());
    if (!has_player(game_, symbol)) palette_.insert(palette_.end(), std::bit_width(count), symbol);
  }
  const auto is_used = [&](Feature object) {
    return objects.contains(object) && !is_player(game, object);
  };
  for (const WinCondition& condition : game.win_conditions) {
    if (condition.amount != WinCondition::Amount::all) continue;
    for (const Feature subject : condition.subject.objects) {
      for (const Feature place : condition.place.objects) {
        if (is_used(subject) && is_used(place)) pairs_.emplace_back(subject, place);
      }
    }
  }
}

/// Changes a few cells that lie together. A wall that closes one way seldom helps unless another
/// way opens beside it.
bool MapEditor::stir(Grid<int>& map, Cell centre, Random& random) const {
  const auto near = [&] {
    const Cell cell = centre + Cell{random.between(-1, 1), random.between(-1, 1)};
    return map.size().contains(cell) && is_fixed_[cell] == 0 ? cell : centre;
  };
  bool has_changed = false;
  for (int left = random.between(1, 3); left > 0; --left) {
    const Cell cell = near();
    has_changed |=
        random.one_in(3) ? paint(map, cell, random.pick(palette_)) : exchange(map, cell, near());
  }
  return has_changed;
}

bool MapEditor::edit(Grid<int>& map, Random& random) const {
  if (free_cells_.empty() || palette_.empty()) return false;
  const Cell anywhere = random.pick(free_cells_);
  if (random.below(10) < 7) return stir(map, anywhere, random);
  const int sort = random.below(12);
  if (sort < 4) return paint(map, anywhere, random.pick(palette_));
  if (sort == 4) return add_or_remove_pair(map, random);

  const std::optional<Cell> thing = cell_of_some_thing(map, random);
  if (!thing) return false;
  const Cell to = random.one_in(2) ? anywhere : *thing + step(random.pick(kHeadings));
  if (!map.size().contains(to) || is_fixed_[to] != 0) return false;
  if (sort < 7) return paint(map, *thing, legend_.symbol_for({}).value_or(map[anywhere]));
  return sort < 10 ? exchange(map, *thing, to) : move_one_object(map, *thing, to, random);
}

/// Each symbol but the floor is equally likely, or the one player would seldom be picked among the
/// many walls.
std::optional<Cell> MapEditor::cell_of_some_thing(const Grid<int>& map, Random& random) const {
  std::map<int, std::vector<Cell>> cells;
  const std::optional<int> floor = legend_.symbol_for({});
  for (const Cell cell : free_cells_) {
    if (map[cell] != floor) cells[map[cell]].push_back(cell);
  }
  if (cells.empty()) return std::nullopt;
  return random.pick(
      std::next(cells.begin(), random.below(static_cast<int>(cells.size())))->second);
}

std::optional<Cell> MapEditor::cell_with(Feature object, const Grid<int>& map,
                                         Random& random) const {
  std::vector<Cell> cells;
  for (const Cell cell : free_cells_) {
    if (std::ranges::binary_search(legend_.objects_of(map[cell]), object)) cells.push_back(cell);
  }
  return cells.empty() ? std::nullopt : std::optional(random.pick(cells));
}

bool MapEditor::paint(Grid<int>& map, Cell cell, int symbol) const {
  return !has_player(game_, map[cell]) && !has_player(game_, symbol) &&
         std::exchange(map[cell], symbol) != symbol;
}

bool MapEditor::exchange(Grid<int>& map, Cell a, Cell b) {
  std::swap(map[a], map[b]);
  return map[a] != map[b];
}

bool MapEditor::add(Grid<int>& map, Cell cell, Feature object) const {
  Features objects = legend_.objects_of(map[cell]);
  objects.insert(std::ranges::lower_bound(objects, object), object);
  // No symbol has two objects of one layer.
  const std::optional<int> symbol = legend_.symbol_for(objects);
  return symbol && std::exchange(map[cell], *symbol) != *symbol;
}

bool MapEditor::remove(Grid<int>& map, Cell cell, Feature object) const {
  Features objects = legend_.objects_of(map[cell]);
  std::erase(objects, object);
  const std::optional<int> symbol = legend_.symbol_for(objects);
  return symbol && std::exchange(map[cell], *symbol) != *symbol;
}

/// Unlike an exchange, this can put a crate onto a target, or take it off one.
bool MapEditor::move_one_object(Grid<int>& map, Cell from, Cell to, Random& random) const {
  const Features& objects = game_.symbols[map[from]].objects;
  if (objects.empty() || from == to) return false;
  const Feature object = random.pick(objects);
  return remove(map, from, object) && add(map, to, object);
}

bool MapEditor::add_or_remove_pair(Grid<int>& map, Random& random) const {
  if (pairs_.empty()) return false;
  const auto [subject, place] = random.pick(pairs_);
  const bool adds = random.one_in(2);
  return std::ranges::all_of(std::array{subject, place}, [&](Feature object) {
    if (adds) return add(map, random.pick(free_cells_), object);
    const std::optional<Cell> cell = cell_with(object, map, random);
    return cell && remove(map, *cell, object);
  });
}

}  // namespace gridproof::puzzlescript

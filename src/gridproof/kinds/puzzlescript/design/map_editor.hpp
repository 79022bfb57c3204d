#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "gridproof/base/random.hpp"
#include "gridproof/kinds/puzzlescript/design/legend.hpp"

namespace gridproof::puzzlescript {

/// Makes small random edits to a map, which move, add and remove what the level already uses.
/// Players are only moved.
class MapEditor {
 public:
  MapEditor(const Game& game, const LevelMap& map, const Legend& legend,
            const Grid<std::uint8_t>& is_fixed);

  /// Returns false if the edit that was drawn cannot be made. The map may then be half changed.
  bool edit(Grid<int>& map, Random& random) const;

 private:
  std::optional<Cell> cell_of_some_thing(const Grid<int>& map, Random& random) const;
  std::optional<Cell> cell_with(Feature object, const Grid<int>& map, Random& random) const;
  bool stir(Grid<int>& map, Cell centre, Random& random) const;
  bool paint(Grid<int>& map, Cell cell, int symbol) const;
  static bool exchange(Grid<int>& map, Cell a, Cell b);
  bool add(Grid<int>& map, Cell cell, Feature object) const;
  bool remove(Grid<int>& map, Cell cell, Feature object) const;
  bool move_one_object(Grid<int>& map, Cell from, Cell to, Random& random) const;
  bool add_or_remove_pair(Grid<int>& map, Random& random) const;

  const Game& game_;
  const Legend& legend_;
  const Grid<std::uint8_t>& is_fixed_;
  std::vector<Cell> free_cells_;
  /// The symbols to paint with. Common ones are listed several times.
  std::vector<int> palette_;
  /// Objects that a win needs in equal numbers, such as crates and targets.
  std::vector<std::pair<Feature, Feature>> pairs_;
};

}  // namespace gridproof::puzzlescript

#pragma once

#include <map>
#include <optional>
#include <vector>

#include "gridproof/kinds/puzzlescript/game.hpp"

namespace gridproof::puzzlescript {

/// Translates between the symbols of one level's map and the objects in its cells.
class Legend {
 public:
  Legend(const Game& game, const LevelMap& map);

  /// The sorted objects of a cell, with the background that the level gives to one that has none.
  const Features& objects_of(int symbol) const { return objects_[symbol]; }

  /// The symbol for these sorted objects, or else one that differs only in its background. The
  /// symbols that the level uses are preferred.
  std::optional<int> symbol_for(const Features& objects) const;

  /// Whether cells without a background get the same one in this map as in the level's own.
  bool keeps_background(const Grid<int>& symbols) const;

 private:
  Features without_background(Features objects) const;
  Feature first_background(const Grid<int>& symbols) const;

  const Game& game_;
  Feature background_;
  Feature first_background_;
  std::vector<Features> objects_;
  std::map<Features, int> symbols_;  // each under its objects, and under those above the background
};

}  // namespace gridproof::puzzlescript

#pragma once

#include <algorithm>
#include <vector>

#include "gridproof/kinds/puzzlescript/game.hpp"

namespace gridproof::puzzlescript {

inline bool lists(const Features& features, Feature feature) {
  return std::ranges::count(features, feature) > 0;
}

/// Whether a cell passes a filter, if `is_there` tells which objects it holds.
template <class Test>
bool passes(const Filter& filter, Test is_there) {
  return filter.needs_all ? std::ranges::all_of(filter.objects, is_there)
                          : std::ranges::any_of(filter.objects, is_there);
}

/// What the tests of one cell of a rule say about it.
class CellTests {
 public:
  CellTests(const Game& game, const RuleCell& cell)
      : game_(game), none_(cell.none), lists_(cell.any) {
    for (const Feature feature : cell.all) lists_.push_back({feature});
  }

  /// Each has a feature that the cell holds.
  const std::vector<Features>& alternatives() const { return lists_; }

  bool allows(Feature feature) const {
    const auto is_rival = [&](Feature other) { return game_.are_rivals(other, feature); };
    return !lists(none_, feature) && std::ranges::none_of(lists_, [&](const Features& list) {
      return std::ranges::all_of(list, is_rival);
    });
  }

  bool excludes(const CellTests& other) const {
    return std::ranges::any_of(other.lists_, [&](const Features& list) {
      return std::ranges::none_of(list, [&](Feature feature) { return allows(feature); });
    });
  }

 private:
  const Game& game_;
  const Features& none_;
  std::vector<Features> lists_;
};

/// Two brackets may match the same cell. If both then write to one layer, the first can undo what
/// the second has tested, and the second can undo what the first has put there.
bool can_overwrite_itself(const Game& game, const Rule& rule);

}  // namespace gridproof::puzzlescript

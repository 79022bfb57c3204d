#include "gridproof/kinds/puzzlescript/prune/cell_tests.hpp"

#include <utility>

namespace gridproof::puzzlescript {

bool can_overwrite_itself(const Game& game, const Rule& rule) {
  if (rule.brackets.size() == 1) return false;
  std::vector<std::pair<const Bracket*, const RuleCell*>> writers;
  for (const Bracket& bracket : rule.brackets) {
    for (const Run& run : bracket) {
      for (const RuleCell& cell : run.cells) {
        if (cell.has_effect()) writers.emplace_back(&bracket, &cell);
      }
    }
  }
  const auto writes_to = [&](const RuleCell& cell, int layer) {
    const auto is_on_it = [&](Feature feature) { return game.layer_of(feature) == layer; };
    return std::ranges::any_of(cell.set, is_on_it) || std::ranges::any_of(cell.clear, is_on_it) ||
           cell.is_random();
  };
  for (const auto& [bracket, cell] : writers) {
    for (const auto& [other_bracket, other] : writers) {
      const CellTests own(game, *cell);
      const CellTests theirs(game, *other);
      if (bracket == other_bracket || own.excludes(theirs) || theirs.excludes(own)) continue;
      for (int layer = 0; layer < game.layer_count(); ++layer) {
        if (writes_to(*cell, layer) && writes_to(*other, layer)) return true;
      }
    }
  }
  return false;
}

}  // namespace gridproof::puzzlescript

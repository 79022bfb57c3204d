#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "gridproof/base/random.hpp"
#include "gridproof/kinds/puzzlescript/read/vocabulary.hpp"

/// Rules that change a level's map, in the notation of PuzzleScript+MIS.
namespace gridproof::puzzlescript {

/// One line of a file of changes.
struct ChangeRule {
  /// The rule for each of its directions and objects.
  std::vector<Rule> variants;
  double chance = 1;
};

struct ChangeGroup {
  /// How many times one rule is drawn, and applied at one match. With 0, all rules are applied
  /// wherever they match, as in a game.
  int draws = 0;
  std::vector<ChangeRule> rules;
};

/// Throws `InputError` at the first mistake, which in a game would be only a warning.
std::vector<ChangeGroup> read_changes(std::string_view text, const Source& source,
                                      const Vocabulary& names, const Game& game);

/// Applies each group in turn to the sorted objects of each cell. A match is passed over if it
/// would change a fixed cell.
void apply_changes(const std::vector<ChangeGroup>& groups, const Game& game,
                   const Grid<std::uint8_t>& is_fixed, Grid<Features>& cells, Random& random);

}  // namespace gridproof::puzzlescript

#pragma once

#include "gridproof/kinds/puzzlescript/read/written_rule.hpp"

namespace gridproof::puzzlescript {

/// Warns at `conditions` if nothing can win the compiled game. Also warns of each `win` command
/// that is sure to come with a message, and lists those in the game.
void check_ways_to_win(const WrittenRules& written, Place conditions, Game& game, Remarks& remarks);

}  // namespace gridproof::puzzlescript

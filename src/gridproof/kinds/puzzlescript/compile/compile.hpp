#pragma once

#include <optional>
#include <string_view>

#include "gridproof/kinds/puzzlescript/game.hpp"
#include "gridproof/kinds/puzzlescript/read/remarks.hpp"

namespace gridproof::puzzlescript {

/// Reads a source and expands its rules. Returns nothing after a fatal mistake. If a limit stops
/// the expansion, the game has its levels but no rules, and `Game::limit` is set.
std::optional<Game> compile(std::string_view text, Remarks& remarks, const Limits& limits = {});

}  // namespace gridproof::puzzlescript

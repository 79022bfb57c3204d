#pragma once

#include <optional>
#include <string_view>

#include "gridproof/kinds/puzzlescript/game.hpp"
#include "gridproof/kinds/puzzlescript/read/remarks.hpp"

namespace gridproof::puzzlescript {

/// Reads a source and expands its rules. Empty if there is a fatal remark.
std::optional<Game> compile(std::string_view text, Remarks& remarks);

}  // namespace gridproof::puzzlescript

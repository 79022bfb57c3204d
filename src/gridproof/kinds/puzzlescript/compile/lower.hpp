#pragma once

#include <optional>

#include "gridproof/kinds/puzzlescript/compile/expand.hpp"

namespace gridproof::puzzlescript {

/// A variant of `written` as tests and changes of features. Empty if it can never match.
std::optional<Rule> lower(const Game& game, const WrittenRule& written, const Variant& variant,
                          Remarks& remarks);

}  // namespace gridproof::puzzlescript

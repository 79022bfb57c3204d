#pragma once

#include <optional>
#include <set>

#include "gridproof/kinds/puzzlescript/compile/expand.hpp"

namespace gridproof::puzzlescript {

/// Turns a variant of `written` into tests and changes of features, unless it can never match.
std::optional<Rule> lower(const Game& game, const WrittenRule& written, const Variant& variant,
                          Remarks& remarks);

/// Whether a cell on the left amounts to `[ a no a ]`.
bool needs_what_it_excludes(const Variant& variant);

/// Returns the layers on which any one cell, on the given side, names more than one thing.
std::set<int> layers_named_twice(const Game& game, const Variant& variant,
                                 Terms WrittenCell::* side);

}  // namespace gridproof::puzzlescript

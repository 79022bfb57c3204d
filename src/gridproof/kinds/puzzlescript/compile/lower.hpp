#pragma once

#include <optional>
#include <set>

#include "gridproof/kinds/puzzlescript/compile/expand.hpp"

namespace gridproof::puzzlescript {

/// A variant of `written` as tests and changes of features. Empty if it can never match.
std::optional<Rule> lower(const Game& game, const WrittenRule& written, const Variant& variant,
                          Remarks& remarks);

/// Whether a cell on the left amounts to `[ a no a ]`.
bool needs_what_it_excludes(const Variant& variant);

/// The layers on which one side of a variant's cell names several things.
std::set<int> layers_named_twice(const Game& game, const Variant& variant,
                                 Terms WrittenCell::* side);

}  // namespace gridproof::puzzlescript

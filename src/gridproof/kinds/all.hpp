#pragma once

#include <string_view>

#include "gridproof/puzzle/pack.hpp"

namespace gridproof {

Kinds all_kinds();

/// Null if no kind has that name.
const Kind* find_kind(std::string_view name);

}  // namespace gridproof

#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "gridproof/model/pack.hpp"

namespace gridproof {

Kinds all_kinds();

/// Null if no kind has that name.
const Kind* find_kind(std::string_view name);

/// Of all kinds, or of those that are wanted.
std::vector<std::string> kind_names(bool (*is_wanted)(const Kind&) = nullptr);

}  // namespace gridproof

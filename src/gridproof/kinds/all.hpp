#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "gridproof/model/pack.hpp"

namespace gridproof {

Kinds all_kinds();

/// Null if no kind has that name.
const Kind* find_kind(std::string_view name);

/// The names of all kinds, or only of those that `is_wanted` accepts.
std::vector<std::string> kind_names(bool (*is_wanted)(const Kind&) = nullptr);

}  // namespace gridproof

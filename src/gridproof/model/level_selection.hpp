#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

#include "gridproof/model/level.hpp"

namespace gridproof {

/// The indices of the levels that `selector` names: a number from 1, a range `2..5` or `2-5`, or
/// a level's name. Throws `Unsupported` if it names none.
std::vector<std::size_t> select_levels(const Levels& levels, std::string_view selector);

/// The same for one file of several: a range may reach past its end, and the result may be empty.
std::vector<std::size_t> levels_among(const Levels& levels, std::string_view selector);

}  // namespace gridproof

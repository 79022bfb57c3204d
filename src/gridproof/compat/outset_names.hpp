#pragma once

#include "gridproof/kinds/puzzlescript/solve/search_start.hpp"

namespace gridproof::puzzlescript {

using Outset [[deprecated("it is now SearchStart")]] = SearchStart;

}  // namespace gridproof::puzzlescript

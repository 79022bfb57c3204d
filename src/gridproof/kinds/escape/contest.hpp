#pragma once

#include "gridproof/puzzle/kind.hpp"

namespace gridproof::escape {

extern const Contest kContest;

}  // namespace gridproof::escape

#pragma once

#include "gridproof/puzzle/kind.hpp"

namespace gridproof::abbott {

extern const Contest kContest;

}  // namespace gridproof::abbott

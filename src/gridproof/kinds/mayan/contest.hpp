#pragma once

#include "gridproof/puzzle/kind.hpp"

namespace gridproof::mayan {

extern const Contest kContest;

}  // namespace gridproof::mayan

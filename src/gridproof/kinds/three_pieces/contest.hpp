#pragma once

#include "gridproof/puzzle/kind.hpp"

namespace gridproof::three_pieces {

extern const Contest kContest;

}  // namespace gridproof::three_pieces

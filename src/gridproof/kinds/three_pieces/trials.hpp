#pragma once

#include "gridproof/puzzle/stress/trials.hpp"

namespace gridproof::three_pieces {

extern const Trials kTrials;

}  // namespace gridproof::three_pieces

#pragma once

#include "gridproof/puzzle/kind.hpp"

namespace gridproof::road_to_1600 {

extern const Kind kKind;

}  // namespace gridproof::road_to_1600

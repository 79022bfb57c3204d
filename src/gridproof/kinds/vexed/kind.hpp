#pragma once

#include "gridproof/puzzle/kind.hpp"

namespace gridproof::vexed {

extern const Kind kKind;

}  // namespace gridproof::vexed

#pragma once

#include "gridproof/puzzle/kind.hpp"

namespace gridproof::abbott {

extern const Kind kKind;

}  // namespace gridproof::abbott

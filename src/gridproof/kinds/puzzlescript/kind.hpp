#pragma once

#include "gridproof/puzzle/kind.hpp"

namespace gridproof::puzzlescript {

extern const Kind kKind;

}  // namespace gridproof::puzzlescript

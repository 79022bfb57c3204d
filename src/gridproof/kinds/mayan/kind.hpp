#pragma once

#include "gridproof/puzzle/kind.hpp"

namespace gridproof::mayan {

extern const Kind kKind;

}  // namespace gridproof::mayan

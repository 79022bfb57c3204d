#pragma once

#include "gridproof/puzzle/kind.hpp"

namespace gridproof::escape {

extern const Kind kKind;

}  // namespace gridproof::escape

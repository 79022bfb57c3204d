#pragma once

#include "gridproof/puzzle/kind.hpp"

namespace gridproof::three_pieces {

extern const Kind kKind;

}  // namespace gridproof::three_pieces

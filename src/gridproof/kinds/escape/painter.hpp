#pragma once

#include "gridproof/kinds/escape/field.hpp"
#include "gridproof/puzzle/painting.hpp"

namespace gridproof::escape {

extern const Painter<Field> kPainter;

}  // namespace gridproof::escape

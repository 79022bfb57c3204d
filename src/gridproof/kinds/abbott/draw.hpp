#pragma once

#include "gridproof/kinds/abbott/rules.hpp"
#include "gridproof/puzzle/playthrough.hpp"
#include "gridproof/scene/scene.hpp"

namespace gridproof::abbott {

/// A road sign as large as a cell, for a walker who heads north.
Shapes sign_plate(Turns turns);

Scene draw(const Rules& rules, const Path<Rules>& path, View view);

}  // namespace gridproof::abbott

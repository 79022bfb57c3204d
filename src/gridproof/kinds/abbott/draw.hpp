#pragma once

#include "gridproof/kinds/abbott/rules.hpp"
#include "gridproof/puzzle/playthrough.hpp"
#include "gridproof/scene/scene.hpp"

namespace gridproof::abbott {

Scene draw(const Rules& rules, const Path<Rules>& path, View view);

}  // namespace gridproof::abbott

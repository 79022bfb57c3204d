#pragma once

#include "gridproof/kinds/vexed/rules.hpp"
#include "gridproof/puzzle/playthrough.hpp"
#include "gridproof/scene/scene.hpp"

namespace gridproof::vexed {

Scene draw(const Rules& rules, const Path<Rules>& path, View view);

}  // namespace gridproof::vexed

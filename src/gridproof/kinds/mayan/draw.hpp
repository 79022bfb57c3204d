#pragma once

#include "gridproof/kinds/mayan/rules.hpp"
#include "gridproof/puzzle/playthrough.hpp"
#include "gridproof/scene/scene.hpp"

namespace gridproof::mayan {

Scene draw(const Rules& rules, const Path<Rules>& path, View view);

}  // namespace gridproof::mayan

#pragma once

#include "gridproof/kinds/escape/rules.hpp"
#include "gridproof/puzzle/playthrough.hpp"
#include "gridproof/scene/scene.hpp"

namespace gridproof::escape {

Shapes turret_art(Heading heading, const std::string& label);

Scene draw(const Rules& rules, const Path<Rules>& path, View view);

}  // namespace gridproof::escape

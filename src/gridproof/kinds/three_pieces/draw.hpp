#pragma once

#include "gridproof/kinds/three_pieces/rules.hpp"
#include "gridproof/puzzle/playthrough.hpp"
#include "gridproof/scene/scene.hpp"

namespace gridproof::three_pieces {

Scene draw(const Rules& rules, const Path<Rules>& path, View view);

}  // namespace gridproof::three_pieces

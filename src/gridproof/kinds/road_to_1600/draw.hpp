#pragma once

#include <optional>

#include "gridproof/kinds/road_to_1600/duel.hpp"
#include "gridproof/scene/scene.hpp"

namespace gridproof::road_to_1600 {

/// Both walks on the board that was `found`. Without one, just the level's own board or grid.
Scene draw(const Duel& duel, const std::optional<Board>& found, View view);

}  // namespace gridproof::road_to_1600

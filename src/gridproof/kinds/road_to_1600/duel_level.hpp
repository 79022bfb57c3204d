#pragma once

#include <memory>
#include <string>

#include "gridproof/kinds/road_to_1600/duel.hpp"
#include "gridproof/model/level.hpp"

namespace gridproof::road_to_1600 {

/// Makes a level with no moves. It is `solved` by a board that separates its pieces. `unsolvable`
/// means that no board does, or that the given one does not.
std::unique_ptr<const Level> make_level(std::string name, Duel duel);

}  // namespace gridproof::road_to_1600

#pragma once

#include "gridproof/model/level.hpp"

/// Changes to a level. Each throws `Unsupported` if the level's palette does not allow it.
namespace gridproof {

std::unique_ptr<const Level> paint_level(const Level& level, const Stroke& stroke);
std::unique_ptr<const Level> resize_level(const Level& level, Size size);

}  // namespace gridproof

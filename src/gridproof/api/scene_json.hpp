#pragma once

#include "gridproof/api/json_parts.hpp"
#include "gridproof/scene/scene.hpp"

namespace gridproof::api {

/// SVG elements, in units of a hundredth of a cell.
std::string markup_of(const Shapes& shapes);

/// Frames before `first_step` are left out. The sprites of the last of those are sent as `before`.
Json scene_as_json(const Scene& scene, std::size_t first_step = 0);

}  // namespace gridproof::api

#pragma once

#include "gridproof/api/json_parts.hpp"
#include "gridproof/scene/scene.hpp"

namespace gridproof::api {

/// SVG elements, in units of a hundredth of a cell.
std::string markup_of(const Shapes& shapes);

/// Frames before `first_step` are left out. The sprites of the last of those are sent as `before`.
Json scene_as_json(const Scene& scene, std::size_t first_step = 0);

/// The same as text, which is many times faster to make.
std::string scene_as_text(const Scene& scene, std::size_t first_step = 0);

/// Names, each with a value that is JSON text already.
using WrittenFields = std::vector<std::pair<std::string_view, std::string>>;

std::string serialised_with(const Json& object, const WrittenFields& fields);

}  // namespace gridproof::api

#pragma once

#include <string>
#include <string_view>

#include "gridproof/scene/scene.hpp"

/// The elements that still and animated pictures are both made of.
namespace gridproof::svg {

/// A cell's side in SVG units.
inline constexpr int kUnit = 100;

/// Any text as XML character data.
std::string escaped(std::string_view text);

std::string element_for(const Shape& shape);

/// Places the style that the document defines as `prefix` and its id.
std::string use_of(std::string_view prefix, StyleId style, Cell cell, std::string_view inside = {},
                   bool is_hidden = false);

}  // namespace gridproof::svg

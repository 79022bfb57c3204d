#pragma once

#include "gridproof/formats/revision.hpp"

/// Changes to one level of a text, from which `pack` was read. Each throws `Unsupported` if the
/// text has a mistake, or if the result would be no valid level.
namespace gridproof::app {

Revision repainted(std::string_view text, const Pack& pack, std::size_t index,
                   const Stroke& stroke);
Revision resized(std::string_view text, const Pack& pack, std::size_t index, Size size);

}  // namespace gridproof::app

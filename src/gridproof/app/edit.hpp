#pragma once

#include "gridproof/formats/arrangement.hpp"

/// Changes to the levels of a text, from which `pack` was read. Each throws `Unsupported` if the
/// text has a mistake, or if the result would be no valid level.
namespace gridproof::app {

Revision repainted(std::string_view text, const Pack& pack, std::size_t index,
                   const Stroke& stroke);
Revision resized(std::string_view text, const Pack& pack, std::size_t index, Size size);

/// `other` is a level of the same kind or game, such as a variation.
Revision substituted(std::string_view text, const Pack& pack, std::size_t index,
                     const Level& other);
Revision rearranged(std::string_view text, const Pack& pack, Arrangement wanted);

}  // namespace gridproof::app

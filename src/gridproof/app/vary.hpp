#pragma once

#include "gridproof/app/convert.hpp"
#include "gridproof/tools/vary/vary.hpp"

namespace gridproof::app {

/// Looks for variations of a level, as `find_variations` does. The document must have its text.
/// Throws `Unsupported`, and `InputError` for a mistake in the request's change rules.
Variations vary(const Document& document, std::size_t index, const VariationRequest& request,
                const Limits& limits, const VariationListener& listener = {});

/// Marks the cells that no variation of the level changes. Throws `Unsupported` and `LimitReached`.
Grid<std::uint8_t> frame_of(const Document& document, std::size_t index, const Limits& limits);

/// How many variations to make if the user does not say: one if the document's format holds no
/// more.
int usual_variation_count(const Document& document);

/// Writes variations of that level as a whole file, in the document's format if that can hold them,
/// and otherwise as a level file.
Conversion text_of(const Document& document, std::size_t index,
                   std::span<const VariedLevel> variations);

}  // namespace gridproof::app

#pragma once

#include <string>
#include <string_view>

#include "gridproof/kit/drawing.hpp"

namespace gridproof {

/// Returns the symbol of each colour on a board of blocks, from colour 1 on. The default `symbols`
/// keep their numbers. Any other letter or digit gets a free number: that of the colour whose
/// initial it is, or else the lowest.
///
/// `scenery` lists the symbols that are not blocks. `scenery_in_words` explains them in an error.
std::string choose_block_symbols(const Drawing& drawing, std::string symbols,
                                 std::string_view scenery, std::string_view scenery_in_words);

}  // namespace gridproof

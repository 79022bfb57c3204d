#pragma once

#include <string>
#include <string_view>

#include "gridproof/kit/drawing.hpp"

namespace gridproof {

/// The symbol of each colour on a board of coloured blocks, from colour 1 on. Those in `usual` keep
/// their numbers. Other letters and digits take those that are left: the initial of a colour its
/// own if it can, and the rest the lowest.
///
/// `scenery` are the symbols that are no blocks, and `scenery_in_words` explains them in an error.
std::string choose_block_symbols(const Drawing& drawing, std::string symbols,
                                 std::string_view scenery, std::string_view scenery_in_words);

}  // namespace gridproof

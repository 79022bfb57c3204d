#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace gridproof::puzzlescript {

/// Returns the source of the game in a page that an editor has exported, with LF line ends.
/// Returns nothing if the file is no web page. Throws `InputError` if it has no whole game.
std::optional<std::string> source_in_page(std::string_view file);

}  // namespace gridproof::puzzlescript

#pragma once

#include <string>
#include <string_view>

namespace gridproof {

/// In any script, character for character, and as valid UTF-8.
std::string lower_case(std::string_view text);

}  // namespace gridproof

#pragma once

#include <string>
#include <string_view>

#include "gridproof/model/setting.hpp"

namespace gridproof {

/// The top table of a TOML document. Throws `InputError`.
Setting parse_toml(std::string_view text);

/// `text` as a TOML string, quotes included, that cannot act on a terminal.
std::string toml_string(std::string_view text);

}  // namespace gridproof

#pragma once

#include <string>
#include <string_view>
#include <vector>

/// Text functions that need Unicode's tables, which come from utf8proc.
namespace gridproof {

/// Works in any script, turns each character into one, and always gives valid UTF-8.
std::string lower_case(std::string_view text);

/// How many columns a printable text takes in a terminal.
int display_width(std::string_view text);

/// Breaks a text at spaces into lines of at most `width` columns, where its words allow.
std::vector<std::string> wrap(std::string_view text, int width);

}  // namespace gridproof

#pragma once

#include <string>

/// The help text and the man page, both made from the commands' own syntax.
namespace gridproof::cli {

/// The text of `gridproof --help`.
std::string overview();

/// The man page, in roff.
std::string man_page();

}  // namespace gridproof::cli

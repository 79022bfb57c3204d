#pragma once

#include <string>

/// The program's account of itself, made from the commands' own syntax.
namespace gridproof::cli {

/// For `gridproof --help`.
std::string overview();

/// In roff.
std::string man_page();

}  // namespace gridproof::cli

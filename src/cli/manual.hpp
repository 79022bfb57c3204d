#pragma once

#include <string>

/// The help text, the man page and the completions, all made from the commands' own syntax.
namespace gridproof::cli {

/// The text of `gridproof --help`.
std::string overview();

/// The man page, in roff.
std::string man_page();

/// A script that completes the commands and their options. Throws `UsageError` unless the shell is
/// bash, zsh or fish.
std::string completions_for(const std::string& shell);

}  // namespace gridproof::cli

#pragma once

#include <string>

namespace gridproof::cli {

/// A script that completes the commands and their options. Throws `UsageError` unless the shell is
/// bash, zsh or fish.
std::string completions_for(const std::string& shell);

}  // namespace gridproof::cli

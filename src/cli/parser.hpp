#pragma once

#include <string>
#include <vector>

#include "cli/command.hpp"

namespace gridproof::cli {

/// Hands `arguments`, as typed, to the setters of `syntax`, or throws `UsageError`.
/// Returns false if they asked for help, which has then been printed.
bool parse(const CommandEntry& entry, const Syntax& syntax, std::vector<std::string> arguments);

}  // namespace gridproof::cli

#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "gridproof/tools/stress/stress.hpp"

namespace gridproof::cli {

/// Runs somebody's program, with no shell, until it ends, its time is up, it prints too much or an
/// `Interruption` comes. No process that it started is left. Throws `UsageError` if it cannot
/// start.
ProgramRun run_contestant(std::vector<std::string> command, std::string_view input, Seconds time);

}  // namespace gridproof::cli

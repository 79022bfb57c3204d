#pragma once

#include <string_view>

#include "gridproof/base/text_writer.hpp"

namespace gridproof::cli {

/// Buffered. A failed write throws `UsageError`.
TextWriter& standard_output();

bool output_is_terminal();

/// Prints a line on standard error, after all that standard output holds, and as printable text.
void print_error(std::string_view message);

}  // namespace gridproof::cli

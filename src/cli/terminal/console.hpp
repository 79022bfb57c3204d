#pragma once

#include <string_view>

#include "gridproof/base/text_writer.hpp"
#include "gridproof/scene/terminal.hpp"

namespace gridproof::cli {

/// Standard output is buffered. A failed write throws `UsageError`.
TextWriter& standard_output();

bool output_is_terminal();
bool errors_can_be_redrawn();

/// With no terminal, the size is 80 by 24, or as wide as `COLUMNS` says.
Size terminal_size(int descriptor = 1);

/// Colour is used only on a terminal, and only if `NO_COLOR` is not set.
TerminalLook terminal_look(bool ascii);

/// Prints a file's contents byte for byte, but escapes control characters on a terminal.
void print_verbatim(std::string_view text);

/// Prints a line on standard error, after all that standard output holds, and as printable text.
void print_error(std::string_view message);

}  // namespace gridproof::cli

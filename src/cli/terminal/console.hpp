#pragma once

#include <string_view>

#include "gridproof/base/text_writer.hpp"
#include "gridproof/scene/terminal.hpp"

namespace gridproof::cli {

/// Buffered. A failed write throws `UsageError`.
TextWriter& standard_output();

bool output_is_terminal();
bool errors_can_be_redrawn();

/// The terminal's, or else `COLUMNS` or 80 by 24.
Size terminal_size(int descriptor = 1);

/// Colour only on a terminal, and not with `NO_COLOR`.
TerminalLook terminal_look(bool ascii);

/// Prints a file's contents byte for byte, except that they cannot act on a terminal.
void print_verbatim(std::string_view text);

/// Prints a line on standard error, after all that standard output holds, and as printable text.
void print_error(std::string_view message);

}  // namespace gridproof::cli

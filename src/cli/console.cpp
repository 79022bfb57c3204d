#include "cli/console.hpp"

#include <unistd.h>

#include "cli/command.hpp"
#include "cli/files.hpp"
#include "gridproof/base/text.hpp"

namespace gridproof::cli {

TextWriter& standard_output() {
  static TextWriter writer([](std::string_view bytes) {
    if (!write_all(STDOUT_FILENO, bytes)) throw file_error("cannot write to", "standard output");
  });
  return writer;
}

bool output_is_terminal() { return isatty(STDOUT_FILENO) == 1; }

void print_error(std::string_view message) {
  standard_output().flush();
  // If even this fails there is nobody left to tell.
  write_all(STDERR_FILENO, printable(message) + '\n');
}

}  // namespace gridproof::cli

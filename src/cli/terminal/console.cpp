#include "cli/terminal/console.hpp"

#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>

#include "cli/command.hpp"
#include "cli/os/files.hpp"
#include "gridproof/base/text.hpp"

namespace gridproof::cli {
namespace {

std::string_view environment(const char* name) {
  const char* const value = std::getenv(name);
  return value != nullptr ? value : "";
}

}  // namespace

TextWriter& standard_output() {
  static TextWriter writer([](std::string_view bytes) {
    if (!write_all(STDOUT_FILENO, bytes)) throw file_error("cannot write to", "standard output");
  });
  return writer;
}

bool output_is_terminal() { return isatty(STDOUT_FILENO) == 1; }

bool errors_can_be_redrawn() { return isatty(STDERR_FILENO) == 1 && environment("TERM") != "dumb"; }

Size terminal_size(int descriptor) {
  if (winsize size{};
      ioctl(descriptor, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 && size.ws_row > 0) {
    return {size.ws_row, size.ws_col};
  }
  return {24, std::clamp(parse_int(environment("COLUMNS")).value_or(80), 1, 10'000)};
}

TerminalLook terminal_look(bool ascii) {
  return {output_is_terminal() && environment("NO_COLOR").empty() && environment("TERM") != "dumb",
          ascii};
}

void print_verbatim(std::string_view text) {
  TextWriter& out = standard_output();
  if (output_is_terminal()) {
    for_each_line(text, [&](std::string_view line) { out << printable(line) << '\n'; });
  } else {
    out << text;
  }
}

void print_error(std::string_view message) {
  standard_output().flush();
  // If even this fails there is nobody left to tell.
  write_all(STDERR_FILENO, printable(message) + '\n');
}

}  // namespace gridproof::cli

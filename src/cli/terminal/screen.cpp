#include "cli/terminal/screen.hpp"

#include <fcntl.h>
#include <poll.h>
#include <termios.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <string_view>

#include "cli/os/files.hpp"
#include "cli/terminal/console.hpp"

namespace gridproof::cli {
namespace {

using SignalAction = struct sigaction;

// The alternate screen, with no cursor and no wrapping of long lines.
constexpr std::string_view kEnter = "\x1b[?1049h\x1b[?25l\x1b[?7l";
constexpr std::string_view kLeave = "\x1b[0m\x1b[?7h\x1b[?25h\x1b[?1049l";

constexpr std::array kFatalSignals{SIGHUP,  SIGINT,  SIGQUIT, SIGILL,  SIGABRT, SIGBUS,  SIGFPE,
                                   SIGSEGV, SIGPIPE, SIGALRM, SIGTERM, SIGUSR1, SIGUSR2, SIGXCPU};
constexpr std::array kOtherSignals{SIGTSTP, SIGWINCH};

/// The state that the signal handlers need. They call only functions that are safe there.
struct {
  int keyboard = -1;
  termios original{};
  std::atomic<bool> needs_redraw = false;
} terminal;

void enter() {
  termios single_keys = terminal.original;
  single_keys.c_lflag &= ~(ICANON | ECHO);
  single_keys.c_cc[VMIN] = 1;
  single_keys.c_cc[VTIME] = 0;
  tcsetattr(terminal.keyboard, TCSANOW, &single_keys);
  write_all(STDOUT_FILENO, kEnter);
}

void leave() {
  write_all(STDOUT_FILENO, kLeave);
  tcsetattr(terminal.keyboard, TCSANOW, &terminal.original);
}

/// A signal that whoever started us chose to ignore stays ignored.
void set_handler(int signal, void (*handler)(int)) {
  SignalAction action{};
  if (sigaction(signal, nullptr, &action) != 0 || action.sa_handler == SIG_IGN) return;
  action.sa_handler = handler;
  action.sa_flags = SA_NODEFER;
  sigaction(signal, &action, nullptr);
}

void on_signal(int signal) {
  const int interrupted_errno = errno;
  if (signal != SIGWINCH) {
    leave();
    set_handler(signal, SIG_DFL);
    static_cast<void>(raise(signal));  // returns only from a stop, once we are continued
    set_handler(signal, on_signal);
    enter();
  }
  terminal.needs_redraw = true;
  errno = interrupted_errno;
}

void set_handlers(void (*handler)(int)) {
  for (const int signal : kFatalSignals) set_handler(signal, handler);
  for (const int signal : kOtherSignals) set_handler(signal, handler);
}

constexpr int kNoByte = -1;
constexpr int kEndOfInput = -2;

int read_byte(int keyboard, std::chrono::milliseconds patience) {
  pollfd waiting{keyboard, POLLIN, 0};
  if (poll(&waiting, 1, static_cast<int>(patience.count())) <= 0) return kNoByte;
  unsigned char byte = 0;
  const ssize_t count = read(keyboard, &byte, 1);
  if (count < 0 && errno == EINTR) return kNoByte;
  return count == 1 ? byte : kEndOfInput;
}

/// Reads the rest of an escape sequence. An arrow key sends `[` or `O`, perhaps modifiers, and a
/// letter. Other sequences are dropped.
Key read_sequence(int keyboard) {
  constexpr std::chrono::milliseconds kWithinSequence{50};
  int byte = read_byte(keyboard, kWithinSequence);
  if (byte != '[' && byte != 'O') return {};
  do {
    byte = read_byte(keyboard, kWithinSequence);
  } while (byte >= ' ' && byte < '@');
  const std::size_t arrow = std::string_view("ACBD").find(static_cast<char>(byte));
  return arrow == std::string_view::npos ? Key() : Key{Key::Type::arrow, kHeadings[arrow]};
}

}  // namespace

// The levels may have come through standard input, and then the keys come from the terminal itself.
Screen::Screen()
    : keyboard_(isatty(STDIN_FILENO) == 1 ? STDIN_FILENO : open("/dev/tty", O_RDWR | O_CLOEXEC)) {
  if (!output_is_terminal() || tcgetattr(keyboard_, &terminal.original) != 0) {
    if (keyboard_ > STDIN_FILENO) close(keyboard_);
    throw UsageError("play needs a terminal; to try moves from a script, use replay");
  }
  terminal.keyboard = keyboard_;
  set_handlers(on_signal);
  enter();
}

Screen::~Screen() {
  leave();
  set_handlers(SIG_DFL);
  if (keyboard_ != STDIN_FILENO) close(keyboard_);
}

void Screen::show(const std::vector<std::string>& lines) {
  TextWriter& out = standard_output();
  out << "\x1b[H";
  for (const std::string& line : lines) {
    out << "\x1b[2K" << line << (&line == &lines.back() ? "" : "\r\n");
  }
  out << "\x1b[J";
  out.flush();
}

std::optional<Key> Screen::read_key(std::chrono::milliseconds patience) const {
  constexpr int kEscape = 0x1b;
  constexpr int kControlD = 4;
  if (terminal.needs_redraw.exchange(false)) return Key();
  const int byte = read_byte(keyboard_, patience);
  if (byte == kNoByte) return std::nullopt;
  if (byte == kEndOfInput || byte == kControlD) return Key{Key::Type::closed};
  if (byte == kEscape) return read_sequence(keyboard_);
  return Key{Key::Type::character, Heading::north, static_cast<char>(byte)};
}

}  // namespace gridproof::cli

#include "support/program.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstdlib>
#include <fstream>
#include <stdexcept>

#include "support/levels.hpp"

namespace gridproof::test {
namespace {

/// Only a hung program ever takes this long.
constexpr int kPatienceMilliseconds = 60'000;

std::vector<char*> pointers_to(std::vector<std::string>& strings) {
  std::vector<char*> pointers;
  for (std::string& text : strings) pointers.push_back(text.data());
  pointers.push_back(nullptr);
  return pointers;
}

template <class Prepare>
pid_t start(const std::string& program, std::vector<std::string> arguments,
            std::vector<std::string> environment, Prepare prepare) {
  arguments.insert(arguments.begin(), program);
  const auto argv = pointers_to(arguments);
  const auto envp = pointers_to(environment);
  const pid_t child = fork();
  if (child < 0) throw std::runtime_error("cannot fork");
  if (child > 0) return child;
  setsid();  // away from the terminal that the tests may be running on
  for (const int signal : {SIGINT, SIGQUIT, SIGHUP, SIGTSTP}) {
    static_cast<void>(std::signal(signal, SIG_DFL));
  }
  prepare();
  execve(argv[0], argv.data(), envp.data());
  _exit(127);
}

int code_of(int status) { return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status); }

}  // namespace

Scratch::Scratch() {
  std::string pattern = std::filesystem::temp_directory_path() / "gridproof-XXXXXX";
  if (mkdtemp(pattern.data()) == nullptr) throw std::runtime_error("cannot make " + pattern);
  folder_ = pattern;
}

Scratch::~Scratch() {
  std::error_code ignored;
  std::filesystem::remove_all(folder_, ignored);
}

std::string Scratch::write(const std::string& name, std::string_view contents) const {
  std::ofstream(path(name), std::ios::binary) << contents;
  return path(name);
}

Result run(const std::vector<std::string>& arguments, std::string_view input,
           const std::string& program) {
  const Scratch scratch;
  const std::array files{scratch.write("in", input), scratch.write("out", ""),
                         scratch.write("err", "")};
  const pid_t child = start(program, arguments, {}, [&] {
    for (int descriptor = 0; descriptor < 3; ++descriptor) {
      const int file = open(files[descriptor].c_str(), O_RDWR | O_APPEND);
      if (file >= 0) dup2(file, descriptor);
    }
  });
  int status = 0;
  rusage used{};
  wait4(child, &status, 0, &used);
  return {code_of(status), contents_of(files[1]), contents_of(files[2]),
          static_cast<double>(used.ru_maxrss) / 1024};
}

Result run_script(const std::string& script, const Scratch& folder) {
  const std::string setup =
      R"(export HOME="$1" PATH="$2:/usr/local/bin:/usr/bin:/bin"; cd; exec 2>&1; )";
  const std::string programs = std::filesystem::path(program_path()).parent_path();
  return run({"-c", setup + script, "sh", folder.path(), programs}, {}, "/bin/sh");
}

Terminal::Terminal(const std::vector<std::string>& arguments,
                   const std::vector<std::string>& environment, int rows, int cols)
    : master_(posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC)) {
  if (master_ < 0 || grantpt(master_) != 0 || unlockpt(master_) != 0) {
    throw std::runtime_error("cannot open a pseudo-terminal");
  }
  slave_ = open(ptsname(master_), O_RDWR | O_NOCTTY | O_CLOEXEC);
  const winsize size{static_cast<unsigned short>(rows), static_cast<unsigned short>(cols), 0, 0};
  ioctl(master_, TIOCSWINSZ, &size);
  tcgetattr(master_, &first_);
  child_ = start(program_path(), arguments, environment, [&] {
    ioctl(slave_, TIOCSCTTY, 0);
    for (int descriptor = 0; descriptor < 3; ++descriptor) dup2(slave_, descriptor);
  });
}

Terminal::~Terminal() {
  if (child_ != 0) {
    kill(child_, SIGKILL);
    waitpid(child_, nullptr, 0);
  }
  close(slave_);
  close(master_);
}

void Terminal::type(std::string_view keys) const {
  if (write(master_, keys.data(), keys.size()) != std::ssize(keys)) {
    throw std::runtime_error("cannot type");
  }
}

void Terminal::signal(int number) const { kill(child_, number); }

bool Terminal::read_some(int milliseconds) {
  pollfd waiting{master_, POLLIN, 0};
  std::array<char, 4096> buffer{};
  const auto count =
      poll(&waiting, 1, milliseconds) > 0 ? read(master_, buffer.data(), buffer.size()) : 0;
  if (count > 0) output_.append(buffer.data(), count);
  return count > 0;
}

bool Terminal::shows(std::string_view text) {
  while (output_.find(text, seen_) == std::string::npos) {
    if (!read_some(kPatienceMilliseconds)) return false;
  }
  seen_ = output_.find(text, seen_) + text.size();
  return true;
}

int Terminal::finish() {
  int status = 0;
  for (int waited = 0; waitpid(child_, &status, WNOHANG) == 0; waited += 10) {
    if (waited > kPatienceMilliseconds) return -1;
    read_some(10);
  }
  child_ = 0;
  while (read_some(50)) {
  }
  return code_of(status);
}

bool Terminal::has_first_settings() const {
  termios now{};
  tcgetattr(master_, &now);
  return now.c_lflag == first_.c_lflag && now.c_iflag == first_.c_iflag &&
         now.c_oflag == first_.c_oflag;
}

}  // namespace gridproof::test

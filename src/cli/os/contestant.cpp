#include "cli/os/contestant.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include <array>
#include <cerrno>
#include <chrono>
#include <csignal>
#include <cstdio>
#include <cstring>
#include <filesystem>
#include <utility>

#include "cli/os/descriptor.hpp"
#include "cli/os/files.hpp"
#include "cli/os/interruption.hpp"
#include "gridproof/base/text.hpp"

namespace gridproof::cli {
namespace {

/// This is ten times the longest right output.
constexpr std::size_t kMostOutput = std::size_t{16} << 20;
constexpr std::size_t kKeptBytes = 4096;

struct Pipe {
  Descriptor reader;
  Descriptor writer;

  Pipe() {
    std::array<int, 2> ends{};
    if (pipe(ends.data()) != 0) throw file_error("cannot make", "a pipe");
    for (const int end : ends) fcntl(end, F_SETFD, FD_CLOEXEC);
    reader.reset(ends[0]);
    writer.reset(ends[1]);
  }
};

/// The input is a file and not a pipe. So a program that never reads it blocks nothing, and the
/// file's offset shows that it did not.
int nameless_file_with(std::string_view contents) {
  std::error_code no_folder;
  std::string name = std::filesystem::temp_directory_path(no_folder) / "gridproof-XXXXXX";
  const int file = mkstemp(name.data());
  if (file < 0 || unlink(name.c_str()) != 0 || !write_all(file, contents) ||
      lseek(file, 0, SEEK_SET) != 0)
    throw file_error("cannot write", name);
  fcntl(file, F_SETFD, FD_CLOEXEC);
  return file;
}

/// A process with all its descendants.
class ProcessTree {
 public:
  ProcessTree(std::vector<std::string> command, std::array<int, 3> streams) {
    std::vector<char*> arguments;
    for (std::string& word : command) arguments.push_back(word.data());
    arguments.push_back(nullptr);
#ifdef __linux__
    // Processes that leave its group become our children when their parents die.
    prctl(PR_SET_CHILD_SUBREAPER, 1);
#endif
    static_cast<void>(std::signal(SIGCHLD, SIG_DFL));
    Pipe report;
    root_ = fork();
    if (root_ < 0) throw file_error("cannot start", command.front());
    if (root_ == 0) become(arguments, streams, report.writer.get());

    report.writer.reset();
    int cause = 0;
    if (read(report.reader.get(), &cause, sizeof cause) <= 0) return;
    end();
    errno = cause;
    const bool is_here = cause == ENOENT && access(command.front().c_str(), F_OK) == 0 &&
                         command.front().find('/') == std::string::npos;
    throw UsageError(
        file_error("cannot start", command.front()).what() +
        (is_here ? " (write ./" + command.front() + " for the one in this folder)" : ""));
  }
  ProcessTree(const ProcessTree&) = delete;
  ProcessTree& operator=(const ProcessTree&) = delete;
  ~ProcessTree() {
    if (root_ > 0) end();
  }

  /// The root stays a zombie until `end`, so that its group's number is not given away.
  bool has_ended() const {
    siginfo_t info{};
    return waitid(P_PID, root_, &info, WEXITED | WNOHANG | WNOWAIT) == 0 && info.si_pid != 0;
  }

  /// Returns the root's wait status.
  int end() noexcept {
    kill(-root_, SIGKILL);
    kill(root_, SIGKILL);
    int status = 0;
    waitpid(std::exchange(root_, 0), &status, 0);
    for (pid_t orphan = 0; (orphan = waitpid(-1, nullptr, WNOHANG)) >= 0;) {
      if (orphan == 0 && !kill_orphans()) break;
    }
    return status;
  }

 private:
  [[noreturn]] static void become(const std::vector<char*>& arguments, std::array<int, 3> streams,
                                  int report) {
    setpgid(0, 0);
#ifdef __linux__
    prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
    const rlimit no_core{0, 0};
    setrlimit(RLIMIT_CORE, &no_core);
    for (int number = 0; number < 3; ++number) dup2(streams[number], number);
    execvp(arguments.front(), arguments.data());
    const int cause = errno;
    _exit(write(report, &cause, sizeof cause) > 0 ? 127 : 126);
  }

  /// Returns whether it found any. This works only on Linux, which reparents orphans to us and
  /// lists them in /proc.
  static bool kill_orphans() noexcept {
    bool has_found = false;
    try {
      for (const auto& entry : std::filesystem::directory_iterator("/proc")) {
        const std::optional<int> process = parse_int(entry.path().filename().string());
        siginfo_t info{};
        if (!process || waitid(P_PID, *process, &info, WEXITED | WNOHANG | WNOWAIT) != 0) continue;
        has_found |= kill(*process, SIGKILL) == 0 && waitpid(*process, nullptr, 0) > 0;
      }
    } catch (const std::exception&) {
      return false;
    }
    return has_found;
  }

  pid_t root_ = 0;
};

/// Collects what comes through a program's standard output and standard error.
class Listener {
 public:
  Listener(int output, int errors, ProgramRun& run)
      : ends_{{{output, POLLIN, 0}, {errors, POLLIN, 0}}}, run_(run) {}

  bool is_flooded() const { return bytes_ > kMostOutput; }

  /// Returns whether any output came, or a stream closed.
  bool listen(bool waits) {
    // Once both have closed, the program is about to end.
    if (waits && ends_[0].fd < 0 && ends_[1].fd < 0) usleep(100);
    const int milliseconds = waits && (ends_[0].fd >= 0 || ends_[1].fd >= 0) ? 5 : 0;
    if (poll(ends_.data(), ends_.size(), milliseconds) <= 0) return false;
    bytes_ += take(ends_[0], run_.output, kMostOutput);
    take(ends_[1], run_.errors, kKeptBytes);
    return true;
  }

 private:
  std::size_t take(pollfd& end, std::string& text, std::size_t most) {
    if (end.fd < 0 || end.revents == 0) return 0;
    const ssize_t count = read(end.fd, buffer_.data(), buffer_.size());
    if (count <= 0) {
      end.fd = -1;
      return 0;
    }
    if (text.size() < most) text.append(buffer_.data(), count);
    return count;
  }

  std::array<pollfd, 2> ends_;
  ProgramRun& run_;
  std::size_t bytes_ = 0;
  std::vector<char> buffer_ = std::vector<char>(std::size_t{64} << 10);
};

}  // namespace

ProgramRun run_contestant(std::vector<std::string> command, std::string_view input, Seconds time) {
  using End = ProgramRun::End;
  const Descriptor file(nameless_file_with(input));
  Pipe output;
  Pipe errors;
  ProcessTree processes(std::move(command), {file.get(), output.writer.get(), errors.writer.get()});
  const auto started = std::chrono::steady_clock::now();
  output.writer.reset();
  errors.writer.reset();

  ProgramRun run;
  Listener listener(output.reader.get(), errors.reader.get(), run);
  while (run.end == End::exited && !listener.is_flooded() && !processes.has_ended()) {
    if (std::chrono::steady_clock::now() - started > time) run.end = End::timed_out;
    if (Interruption::flag()) run.end = End::interrupted;
    listener.listen(true);
  }
  const int status = processes.end();
  for (int left = 64; left > 0 && listener.listen(false);) --left;

  run.has_read = lseek(file.get(), 0, SEEK_CUR) != 0;
  if (Interruption::flag()) run.end = End::interrupted;
  if (run.end == End::exited && listener.is_flooded()) {
    run.end = End::flooded;
    run.cause = fmt::format("more than {} MB", kMostOutput >> 20);
  } else if (run.end == End::exited && status != 0) {
    run.end = End::crashed;
    run.cause = WIFSIGNALED(status)
                    ? fmt::format("signal {} ({})", WTERMSIG(status), strsignal(WTERMSIG(status)))
                    : fmt::format("exit code {}", WEXITSTATUS(status));
  }
  if (run.end != End::exited) run.output.resize(std::min(run.output.size(), kKeptBytes));
  return run;
}

}  // namespace gridproof::cli

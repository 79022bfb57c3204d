#include "process.hpp"

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <chrono>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <stdexcept>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace gridproof::bench {

TemporaryFile::TemporaryFile(std::string_view contents)
    : path_(std::filesystem::temp_directory_path() / "gridproof-bench-XXXXXX") {
  const int descriptor = mkstemp(path_.data());
  if (descriptor < 0 || close(descriptor) != 0 ||
      !(std::ofstream(path_, std::ios::binary) << contents << std::flush)) {
    throw std::runtime_error("cannot write " + path_);
  }
}

TemporaryFile::~TemporaryFile() { unlink(path_.c_str()); }

Usage run_apart(const std::function<int()>& work) {
#ifdef __GLIBC__
  malloc_trim(0);  // or the child's peak would count the workloads made so far
#endif
  const auto started = std::chrono::steady_clock::now();
  const pid_t child = fork();
  if (child == 0) _exit(work());
  int status = 0;
  rusage used{};
  if (child < 0 || wait4(child, &status, 0, &used) != child)
    throw std::runtime_error("cannot start a process");
  const auto seconds = [](timeval time) {
    return double(time.tv_sec) + double(time.tv_usec) / 1e6;
  };
  return {seconds(used.ru_utime) + seconds(used.ru_stime),
          std::chrono::duration<double>(std::chrono::steady_clock::now() - started).count(),
          double(used.ru_maxrss) / 1024,
          WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status)};
}

Usage run_process(std::vector<std::string> command, const std::string& input,
                  const std::string& output) {
  std::vector<char*> argv;
  for (std::string& word : command) argv.push_back(word.data());
  argv.push_back(nullptr);
  // Opened here, so that the child does not pay for emptying the last run's output.
  const int in = open(input.c_str(), O_RDONLY | O_CLOEXEC);
  const int out = open(output.c_str(), O_WRONLY | O_TRUNC | O_CLOEXEC);
  if (in < 0 || out < 0) throw std::runtime_error("cannot open " + input + " or " + output);
  const Usage usage = run_apart([&] {
    dup2(in, STDIN_FILENO);
    dup2(out, STDOUT_FILENO);
    execvp(argv[0], argv.data());
    return 127;
  });
  close(in);
  close(out);
  return usage;
}

}  // namespace gridproof::bench

#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace gridproof::bench {

struct Usage {
  double cpu_seconds = 0;
  double wall_seconds = 0;
  /// Never less than the benchmark's own size, a few megabytes, which the child starts with.
  double peak_megabytes = 0;
  int exit_code = 0;
};

/// A file that is removed again.
class TemporaryFile {
 public:
  explicit TemporaryFile(std::string_view contents = {});
  TemporaryFile(const TemporaryFile&) = delete;
  TemporaryFile& operator=(const TemporaryFile&) = delete;
  ~TemporaryFile();

  const std::string& path() const { return path_; }

 private:
  std::string path_;
};

/// Runs `work` in a process of its own. It returns the exit code.
Usage run_apart(const std::function<int()>& work);

/// Runs a program, with no shell, between two files.
Usage run_process(std::vector<std::string> command, const std::string& input,
                  const std::string& output);

}  // namespace gridproof::bench

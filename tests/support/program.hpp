#pragma once

#include <sys/types.h>
#include <termios.h>

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

/// Runs the real program.
namespace gridproof::test {

std::string program_path();
/// A contest program in which `stress` is to find faults.
std::string contestant_path();

/// A folder that is removed with all it holds.
class Scratch {
 public:
  Scratch();
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch();

  std::string path(const std::string& name = "") const { return folder_ / name; }
  /// Returns the file's path.
  std::string write(const std::string& name, std::string_view contents) const;

 private:
  std::filesystem::path folder_;
};

struct Result {
  int code = -1;
  std::string out;
  std::string err;
  double peak_megabytes = 0;
};

Result run(const std::vector<std::string>& arguments, std::string_view input = {},
           const std::string& program = program_path());

/// Runs a shell script in a folder, with `gridproof` on the path and standard error in `out`.
Result run_script(const std::string& script, const Scratch& folder);

/// The program on a pseudo-terminal.
class Terminal {
 public:
  explicit Terminal(const std::vector<std::string>& arguments,
                    const std::vector<std::string>& environment = {}, int rows = 40,
                    int cols = 100);
  Terminal(const Terminal&) = delete;
  Terminal& operator=(const Terminal&) = delete;
  ~Terminal();

  void type(std::string_view keys) const;
  void signal(int number) const;

  /// Reads until `text` comes, after whatever was waited for last. False if it never does.
  bool shows(std::string_view text);

  /// Waits for the end. Returns the exit code, or 128 plus the signal.
  int finish();

  const std::string& output() const { return output_; }
  bool has_first_settings() const;

 private:
  bool read_some(int milliseconds);

  int master_ = -1;
  int slave_ = -1;
  pid_t child_ = 0;
  termios first_{};
  std::string output_;
  std::size_t seen_ = 0;
};

}  // namespace gridproof::test

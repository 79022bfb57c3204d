#pragma once

#include "cli/commands/options.hpp"

namespace gridproof::cli {

/// Runs a command over many files and levels.
class Batch {
 public:
  /// A job does a level's work on any thread. It returns a function that reports the result and
  /// gives an exit code. Those functions are called in file order.
  using Job = std::function<std::function<int()>(std::size_t index, const Limits&)>;

  void declare(Syntax& syntax);
  Syntax::Flag strict_flag() {
    return {"--strict", "Exit with 2 if there is a warning about a file", &is_strict_};
  }
  bool is_strict() const { return is_strict_; }

  std::vector<std::string>& files() { return files_; }
  const Shard& shard() const { return shard_; }
  bool names_a_level() const { return levels_.names_a_level(); }

  void check_output(const char* option, const std::optional<std::string>& path) const {
    cli::check_output(option, path, files_);
  }

  /// Returns the worst exit code. A file that cannot be used does not stop the others.
  int for_each_file(const std::function<int(const std::string&)>& work);

  /// Chooses the levels of this shard. The count of levels runs on from one file to the next.
  Selection load(const std::string& path, std::string* original = nullptr);

  /// Prints what is wrong with the file itself, if anything, and returns the exit code for that.
  int report_mistakes(const Selection& selection) const;

  /// Runs the jobs on all threads and shows their progress, until Ctrl-C. Returns the worst exit
  /// code.
  int for_each_level(const Selection& selection, const Job& job) const;

 private:
  std::vector<std::string> files_;
  LevelOptions levels_;
  LimitOptions limits_;
  Shard shard_;
  std::size_t dealt_ = 0;
  bool is_strict_ = false;
};

}  // namespace gridproof::cli

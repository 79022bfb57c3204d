#pragma once

#include "gridproof/search/limits.hpp"

namespace gridproof::cli {

/// One line on standard error that tells how a long search is going, and is gone afterwards.
class ProgressLine {
 public:
  ProgressLine() = default;
  ProgressLine(const ProgressLine&) = delete;
  ProgressLine& operator=(const ProgressLine&) = delete;
  ~ProgressLine() { clear(); }

  /// True if standard error is a terminal, because nothing else can erase the line.
  static bool is_wanted();

  /// Levels count from 1. Of several that are searched at once, only one is shown.
  void show(std::size_t level, const Progress& progress);
  void show(std::string line);
  void clear();

 private:
  std::optional<std::size_t> shown_;
};

}  // namespace gridproof::cli

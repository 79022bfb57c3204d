#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "gridproof/model/kind.hpp"

namespace gridproof {

/// What a contestant's program did with one input.
struct ProgramRun {
  enum class End : std::uint8_t { exited, crashed, timed_out, flooded, interrupted };

  End end = End::exited;
  std::string output;
  std::string errors;  ///< the start of its standard error
  std::string cause;   ///< of a crash: "exit code 3"
  bool has_read = true;
};

/// Runs the program on an input, for at most that long.
using Runner = std::function<ProgramRun(std::string_view input, Seconds time)>;

struct Failure {
  enum class Sort : std::uint8_t { wrong, crash, timeout };

  Sort sort = Sort::wrong;
  std::string_view family;
  std::string input;
  ProgramRun run;
  std::string reason;
  std::string answer;  ///< a right output
};

std::string_view word(Failure::Sort sort);

struct StressOptions {
  std::uint64_t seed = 0;
  /// The limit for the whole run, though the first input always gets its full time.
  Seconds time{60};
  /// The limit for each input. By default it is the contest's.
  std::optional<Seconds> case_time;
  /// Stop after this many inputs have passed.
  std::optional<int> cases;
  /// Is told how many inputs have passed, and whether a failing one is being shrunk.
  std::function<void(int passed, bool is_shrinking, Seconds elapsed)> on_progress;
};

struct StressResult {
  int passed = 0;
  std::optional<Failure> failure;
  /// Whether shrinking finished: none of the simpler inputs that were tried fails in the same way.
  bool is_shrunk = false;
  bool is_interrupted = false;
};

/// Looks for an input on which a program fails, and makes it as small as it can. `kind` must be a
/// contest problem. The inputs depend only on the seed.
StressResult stress(const Kind& kind, const Runner& runner, const StressOptions& options);

}  // namespace gridproof

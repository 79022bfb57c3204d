#pragma once

#include <benchmark/benchmark.h>

#include <cstdlib>
#include <filesystem>
#include <functional>
#include <map>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

namespace gridproof::bench {

using Command = std::vector<std::string>;
using Peers = std::map<std::string_view, Command>;

inline void check(bool holds, const std::string& complaint) {
  if (!holds) throw std::runtime_error(complaint);
}

/// A folder of outside data, if GRIDPROOF_TEST_DATA says where that is.
inline std::optional<std::filesystem::path> outside_data(std::string_view folder) {
  const char* const root = std::getenv("GRIDPROOF_TEST_DATA");
  return root != nullptr ? std::optional(std::filesystem::path(root) / folder) : std::nullopt;
}

class Suite {
 public:
  void add(const std::string& name, int iterations,
           const std::function<void(benchmark::State&)>& body) {
    const auto guarded = [this, body](benchmark::State& state) {
      try {
        body(state);
      } catch (const std::runtime_error& error) {
        has_failed_ = true;
        state.SkipWithError(error.what());
      }
    };
    // NOLINTNEXTLINE(clang-analyzer-cplusplus.NewDeleteLeaks): the library's registry owns it
    benchmark::RegisterBenchmark(name.c_str(), guarded)
        ->Iterations(iterations)
        ->UseManualTime()
        ->Unit(benchmark::kMillisecond);
  }

  int run() const {
    benchmark::RunSpecifiedBenchmarks();
    return has_failed_ ? 1 : 0;
  }

 private:
  bool has_failed_ = false;
};

void add_contest_benchmarks(Suite& suite, Peers peers);
void add_hard_level_benchmarks(Suite& suite);
void add_puzzlescript_benchmarks(Suite& suite, const Command& peer);

}  // namespace gridproof::bench

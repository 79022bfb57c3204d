#include "suite.hpp"

namespace gridproof::bench {

int Suite::run() const {
  bool has_failed = false;
  for (const Entry& entry : entries_) {
    const Body guarded = [&](benchmark::State& state) {
      try {
        entry.body(state);
      } catch (const std::runtime_error& error) {
        has_failed = true;
        state.SkipWithError(error.what());
      }
    };
#ifndef __clang_analyzer__  // it cannot see that the library owns what is registered
    benchmark::RegisterBenchmark(entry.name.c_str(), guarded)
        ->Iterations(entry.iterations)
        ->UseManualTime()
        ->Unit(benchmark::kMillisecond);
#endif
  }
  benchmark::RunSpecifiedBenchmarks();
  return has_failed ? 1 : 0;
}

}  // namespace gridproof::bench

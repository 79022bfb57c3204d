// Each benchmark runs its contenders side by side, and reports their ratio.
#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include <algorithm>
#include <cstdio>
#include <deque>
#include <exception>
#include <functional>
#include <map>
#include <stdexcept>
#include <string>
#include <vector>

#include "gridproof/base/text.hpp"
#include "gridproof/kinds/all.hpp"
#include "process.hpp"
#include "workloads.hpp"

namespace gridproof::bench {
namespace {

using Command = std::vector<std::string>;

constexpr std::string_view kUsage =
    R"(Usage: ./dev bench [--peer KIND=COMMAND]... [--benchmark_filter=REGEX]

  answer/KIND   CPU time and peak memory of the whole process on hard contest inputs. A peer is any
                program that reads the input and prints the output; its outputs are judged.
  large/...     Wall time and peak memory of solve at the largest promised sizes, and their growth
                from half the side. Past 10 s or 2 GB it fails.
  solver/KIND   The tuned solver beside the generic search, in process.

Google Benchmark's own flags:
)";

void check(bool holds, const std::string& complaint) {
  if (!holds) throw std::runtime_error(complaint);
}

/// The CPU time and peak memory of one pass over the inputs.
Usage answer_all(const Command& command, const std::string& kind,
                 const std::deque<TemporaryFile>& inputs, bool is_judged) {
  const TemporaryFile output;
  Usage total;
  for (const TemporaryFile& input : inputs) {
    const Usage usage = run_process(command, input.path(), output.path());
    check(usage.exit_code == 0, fmt::format("{} exits with {}", command.front(), usage.exit_code));
    total.cpu_seconds += usage.cpu_seconds;
    total.peak_megabytes = std::max(total.peak_megabytes, usage.peak_megabytes);
    if (!is_judged) continue;
    const Command judge{GRIDPROOF_PROGRAM, "judge", kind, "-", output.path()};
    check(run_process(judge, input.path(), "/dev/null").exit_code == 0,
          command.front() + " gives a wrong output");
  }
  return total;
}

void time_answer(benchmark::State& state, const ContestWorkload& workload, const Command& peer) {
  const std::string kind(workload.kind);
  std::deque<TemporaryFile> inputs;
  for (const std::string& text : workload.make()) inputs.emplace_back(text);
  double seconds = 0;
  while (state.KeepRunning()) {
    const Usage usage = answer_all({GRIDPROOF_PROGRAM, "answer", kind}, kind, inputs, false);
    state.SetIterationTime(usage.cpu_seconds);
    state.counters["peak_MB"] = usage.peak_megabytes;
    seconds += usage.cpu_seconds;
  }
  if (peer.empty()) return;
  const double theirs = answer_all(peer, kind, inputs, true).cpu_seconds;
  state.counters["times_the_peer"] = theirs / (seconds / static_cast<double>(state.iterations()));
}

void time_large(benchmark::State& state, const LargeWorkload& workload) {
  const auto solve = [&](int shrink) {
    const TemporaryFile input(workload.make(shrink));
    const Usage usage = run_process({GRIDPROOF_PROGRAM, "solve", "-", "--json", "--time", "8"},
                                    input.path(), "/dev/null");
    const bool may_give_up = workload.name.starts_with("mayan");
    check(usage.exit_code <= 1 || (may_give_up && usage.exit_code == 3),
          fmt::format("solve exits with {}", usage.exit_code));
    return usage;
  };
  while (state.KeepRunning()) {
    const Usage half = solve(2);
    const Usage full = solve(1);
    check(full.wall_seconds <= 10 && full.peak_megabytes <= 2048,
          fmt::format("it takes {:.1f} s and {:.0f} MB", full.wall_seconds, full.peak_megabytes));
    state.SetIterationTime(full.wall_seconds);
    state.counters["peak_MB"] = full.peak_megabytes;
    state.counters["time_growth"] = full.wall_seconds / half.wall_seconds;
    state.counters["memory_growth"] = full.peak_megabytes / half.peak_megabytes;
  }
}

void time_solvers(benchmark::State& state, const ContestWorkload& workload) {
  std::vector<Pack> packs;
  for (const std::string& text : workload.make()) packs.push_back(read_pack(text, all_kinds()));
  while (state.KeepRunning()) {
    double tuned_seconds = 0;
    double generic_seconds = 0;
    for (const Pack& pack : packs) {
      check(!pack.error, "the workload has a mistake");
      for (const auto& level : pack.levels) {
        const Solution tuned = level->solve({});
        const Solution generic = level->solve({{}, Solver::generic, {}});
        check(tuned.verdict == generic.verdict && tuned.score == generic.score,
              "the solvers differ");
        tuned_seconds += tuned.seconds;
        generic_seconds += generic.seconds;
      }
    }
    state.SetIterationTime(tuned_seconds);
    state.counters["times_generic"] = generic_seconds / tuned_seconds;
  }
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

std::map<std::string_view, Command> read_peers(std::span<char*> arguments) {
  std::map<std::string_view, Command> peers;
  for (std::size_t i = 0; i < arguments.size(); i += 2) {
    const std::string_view value = i + 1 < arguments.size() ? arguments[i + 1] : "";
    const Kind* const kind = find_kind(value.substr(0, value.find('=')));
    const auto words = split_words(value.substr(std::min(value.find('='), value.size() - 1) + 1));
    check(arguments[i] == std::string_view("--peer") && kind != nullptr && !words.empty(),
          fmt::format("unexpected {}, expected --peer KIND=COMMAND", quote(arguments[i])));
    peers[kind->name].assign(words.begin(), words.end());
  }
  return peers;
}

int run(int count, char** values) {
  benchmark::Initialize(&count, values, [] {
    fmt::print("{}", kUsage);
    benchmark::PrintDefaultHelp();
  });
  auto peers = read_peers(std::span(values, count).subspan(1));
  Suite suite;
  for (const ContestWorkload& workload : contest_workloads()) {
    suite.add(fmt::format("answer/{}", workload.kind), 10,
              [workload, peer = peers[workload.kind]](auto& state) {
                time_answer(state, workload, peer);
              });
  }
  for (const LargeWorkload& workload : large_workloads()) {
    suite.add(fmt::format("large/{}", workload.name), 1,
              [workload](auto& state) { time_large(state, workload); });
  }
  for (const ContestWorkload& workload : contest_workloads()) {
    suite.add(fmt::format("solver/{}", workload.kind), 1,
              [workload](auto& state) { time_solvers(state, workload); });
  }
  return suite.run();
}

}  // namespace
}  // namespace gridproof::bench

int main(int argc, char** argv) {
  try {
    return gridproof::bench::run(argc, argv);
  } catch (const std::exception& error) {
    static_cast<void>(std::fprintf(stderr, "%s\n", error.what()));
    return 2;
  }
}

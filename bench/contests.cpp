#include <fmt/format.h>

#include <algorithm>
#include <deque>

#include "gridproof/formats/read_pack.hpp"
#include "gridproof/kinds/all.hpp"
#include "process.hpp"
#include "suite.hpp"
#include "workloads.hpp"

namespace gridproof::bench {
namespace {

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

}  // namespace

void add_contest_benchmarks(Suite& suite, Peers peers) {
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
}

}  // namespace gridproof::bench

#include <algorithm>

#include "solving.hpp"

namespace gridproof::bench {
namespace {

constexpr const char* kHardLevel = GRIDPROOF_SOURCE_DIR "/bench/levels/hard.vxl";
constexpr const char* kHopelessLevel = GRIDPROOF_SOURCE_DIR "/bench/levels/hopeless.vxl";

void time_threads(benchmark::State& state) {
  while (state.KeepRunning()) {
    const Solving one(kHardLevel, {"--threads", "1"});
    const Solving two(kHardLevel, {"--threads", "2"});
    check(one.usage.exit_code == 0 && one.levels[0]["moves"] == two.levels[0]["moves"],
          "the runs differ");
    state.SetIterationTime(two.usage.wall_seconds);
    state.counters["times_one_thread"] = one.usage.wall_seconds / two.usage.wall_seconds;
  }
}

void measure_memory(benchmark::State& state) {
  while (state.KeepRunning()) {
    const Solving free(kHopelessLevel, {"--time", "10"});
    const Solving bounded(kHopelessLevel, {"--memory", "256M"});
    check(bounded.levels[0]["limit"] == "memory" && bounded.usage.peak_megabytes < 256,
          "the limit is not kept");
    state.SetIterationTime(free.usage.wall_seconds);
    state.counters["states"] = free.first("states");
    state.counters["bytes_per_state"] = free.bytes_per_state();
    state.counters["peak_MB_of_256"] = bounded.usage.peak_megabytes;
  }
}

void count_proofs(benchmark::State& state, const std::filesystem::path& pack,
                  const Command& options) {
  std::vector<Row> known = read_table(pack.parent_path() / "bounds.tsv");
  std::erase_if(known, [&](const Row& row) { return row.at("pack") != pack.filename(); });
  while (state.KeepRunning()) {
    const Solving run(pack, options);
    state.SetIterationTime(run.usage.wall_seconds);
    for (const auto& level : run.levels) {
      const Row& row = known.at(level["level"].get<std::size_t>() - 1);
      const int length = level["length"].is_null() ? INT32_MAX : level["length"].get<int>();
      const int best_known = std::stoi(row.at("best_known"));
      check(level["lower_bound"] <= best_known && level["verdict"] != "unsolvable" &&
                length >= std::stoi(row.at("lower_bound")),
            "a result contradicts bounds.tsv: level " + row.at("level"));
      state.counters["levels"] += 1;
      state.counters["proved"] += level["verdict"] == "optimal" ? 1 : 0;
      state.counters["under_par"] += length < level["stored_par"] ? 1 : 0;
      state.counters["under_known"] += length < best_known ? 1 : 0;
      state.counters["over_known"] += length > best_known ? 1 : 0;
    }
  }
}

}  // namespace

void add_hard_level_benchmarks(Suite& suite) {
  suite.add("hard/threads", 1, time_threads);
  suite.add("hard/memory", 1, measure_memory);

  const auto folder = outside_data("vexed");
  if (!folder) return;
  std::vector<std::filesystem::path> packs;
  for (const auto& entry : std::filesystem::directory_iterator(*folder)) {
    if (entry.path().extension() == ".vxl") packs.push_back(entry.path());
  }
  std::ranges::sort(packs);
  const std::map<std::string, Command> runs{
      {"10s", {"--time", "10", "--threads", "2"}},
      {"0.6s", {"--time", "0.6", "--threads", "1"}},
      {"0.6s-plain", {"--time", "0.6", "--threads", "1", "--solver", "generic"}}};
  for (const auto& run : runs) {
    for (const auto& pack : packs) {
      suite.add("vexed/" + run.first + '/' + pack.stem().string(), 1,
                [pack, options = run.second](auto& state) { count_proofs(state, pack, options); });
    }
  }
}

}  // namespace gridproof::bench

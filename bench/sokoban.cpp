#include <future>

#include "solving.hpp"

namespace gridproof::bench {
namespace {

using Path = std::filesystem::path;

/// Fails if a result contradicts optima.tsv. Counts the levels that are proved, and that are
/// solved.
void count_results(benchmark::State& state, const Solving& run, const Path& pack,
                   const std::string& metric) {
  std::vector<Row> known = read_table(pack.parent_path() / "optima.tsv");
  std::erase_if(known, [&](const Row& row) { return row.at("pack") != pack.filename(); });
  for (const auto& level : run.levels) {
    const Row& row = known.at(level["level"].get<std::size_t>() - 1);
    const auto& cost = level[metric == "moves" ? "length" : "pushes"];
    if (const std::string& optimum = row.at(metric); !optimum.empty()) {
      check(level["verdict"] != "unsolvable" && level["lower_bound"] <= std::stoi(optimum) &&
                (cost.is_null() || cost >= std::stoi(optimum)),
            "a result contradicts optima.tsv: level " + row.at("level"));
    }
    state.counters["levels"] += 1;
    state.counters["proved"] += level["verdict"] == "optimal" ? 1 : 0;
    state.counters["solved"] += cost.is_null() ? 0 : 1;
  }
}

void prove_microban(benchmark::State& state, const Path& pack, const std::string& metric) {
  while (state.KeepRunning()) {
    const Solving run(pack, {"--metric", metric, "--time", "10", "--threads", "1"});
    state.SetIterationTime(run.usage.wall_seconds);
    count_results(state, run, pack, metric);
  }
}

/// The peer is run as `COMMAND < pack`, and is to find the fewest moves.
void time_boxoban(benchmark::State& state, const Path& pack, const Command& peer) {
  while (state.KeepRunning()) {
    const Solving one(pack, {"--threads", "1"});
    const Solving two(pack, {"--threads", "2"});
    state.SetIterationTime(one.usage.cpu_seconds);
    count_results(state, one, pack, "moves");
    state.counters["two_threads_over_one"] = one.usage.wall_seconds / two.usage.wall_seconds;
    if (!peer.empty())
      state.counters["times_peer"] =
          run_process(peer, pack, "/dev/null").cpu_seconds / one.usage.cpu_seconds;
  }
}

/// The levels have from 8 to 12 boxes, and none is proved in the time.
void measure_proof_memory(benchmark::State& state, const Path& pack, const std::string& metric) {
  while (state.KeepRunning()) {
    double seconds = 0;
    for (const char* level : {"3", "19", "26"}) {
      const Solving run(pack, {"--metric", metric, "--level", level, "--time", "15"});
      seconds += run.usage.wall_seconds;
      state.counters[std::string("bytes_per_state_") + level] = run.bytes_per_state();
    }
    state.SetIterationTime(seconds);
  }
}

/// The moves of each level that Festival solves in a minute, from the table that it writes.
std::map<int, int> run_festival(Command command, const Path& pack) {
  const TemporaryFile log;
  const Path folder = log.path() + ".out";
  std::filesystem::create_directory(folder);
  command.insert(command.end(), {pack, "-time", "60", "-cores", "1", "-out_dir", folder});
  run_process(command, "/dev/null", log.path());
  std::map<int, int> moves;
  std::ifstream table(folder / "times.txt");
  for (std::string line; std::getline(table, line);) {
    const auto words = split_words(line);
    const auto result = std::ranges::find(words, "OK");
    if (result != words.end() && result + 1 != words.end())
      moves[parse_int(words.front()).value_or(0)] = parse_int(result[1]).value_or(0);
  }
  std::filesystem::remove_all(folder);
  return moves;
}

/// Each program has one core, and both run at once.
void solve_large_levels(benchmark::State& state, const Path& pack, const Command& festival) {
  while (state.KeepRunning()) {
    auto rival = std::async(std::launch::async, [&] {
      return festival.empty() ? std::map<int, int>() : run_festival(festival, pack);
    });
    const Solving run(pack, {"--any", "--time", "60", "--threads", "1"});
    const std::map<int, int> theirs = rival.get();
    state.SetIterationTime(run.usage.wall_seconds);
    state.counters["peer_solved"] = static_cast<double>(theirs.size());
    std::string unsolved = "unsolved:";
    for (const auto& level : run.levels) {
      const bool is_solved = !level["length"].is_null();
      state.counters["solved"] += is_solved ? 1 : 0;
      if (!is_solved) unsolved += ' ' + level["level"].dump();
      if (!is_solved || !theirs.contains(level["level"])) continue;
      state.counters["both"] += 1;
      state.counters["moves"] += level["length"].get<int>();
      state.counters["peer_moves"] += theirs.at(level["level"]);
    }
    state.SetLabel(unsolved);
  }
}

}  // namespace

void add_sokoban_benchmarks(Suite& suite, const Command& exact_peer, const Command& festival) {
  const auto folder = outside_data("sokoban");
  if (!folder) return;
  for (const std::string metric : {"moves", "pushes"}) {
    suite.add("sokoban/microban/" + metric, 1,
              [pack = *folder / "microban-1.xsb", metric](auto& state) {
                prove_microban(state, pack, metric);
              });
    suite.add("sokoban/memory/" + metric, 1,
              [pack = *folder / "sasquatch-1.xsb", metric](auto& state) {
                measure_proof_memory(state, pack, metric);
              });
  }
  suite.add("sokoban/boxoban", 1,
            [pack = *folder / "boxoban-hard-000.txt", exact_peer](auto& state) {
              time_boxoban(state, pack, exact_peer);
            });
  suite.add("sokoban/sasquatch", 1, [pack = *folder / "sasquatch-1.xsb", festival](auto& state) {
    solve_large_levels(state, pack, festival);
  });
}

}  // namespace gridproof::bench

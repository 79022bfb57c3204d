#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <numeric>

#include "gridproof/base/text_stream.hpp"
#include "gridproof/formats/read_pack.hpp"
#include "gridproof/kinds/all.hpp"
#include "gridproof/kinds/puzzlescript/compile/compile.hpp"
#include "gridproof/kinds/puzzlescript/fitting.hpp"
#include "gridproof/kinds/puzzlescript/sliced/tuned_search.hpp"
#include "gridproof/kinds/puzzlescript/solve/search_start.hpp"
#include "solving.hpp"

namespace gridproof::bench {
namespace {

using std::filesystem::path;

/// The peer counts messages as levels, from 0.
int entry_of(const path& game, int level) {
  const std::string text = text_of(game);
  puzzlescript::Remarks remarks;
  const auto compiled = puzzlescript::compile(text, remarks);
  if (!compiled) throw std::runtime_error("cannot read " + game.string());
  return compiled->levels.at(level - 1).entry;
}

struct PeerRun {
  Usage usage;
  nlohmann::json result;

  PeerRun(Command command, const path& game, int level, int milliseconds) {
    command.insert(command.end(),
                   {game.parent_path(), "--game", game.filename(), "--level",
                    std::to_string(entry_of(game, level)), "--timeout-ms",
                    std::to_string(milliseconds), "--strategy", "bfs", "--jobs", "1",
                    "--compact-node-storage", "--json", "--no-solutions", "--quiet"});
    const TemporaryFile output;
    usage = run_process(command, "/dev/null", output.path());
    const auto report = nlohmann::json::parse(std::ifstream(output.path()), nullptr, false);
    check(report.contains("results") && !report["results"].empty(),
          "the peer fails on " + game.string());
    result = report["results"][0];
  }
};

Solving solve_alone(const path& game, int level, const std::string& seconds) {
  return {game, {"--level", std::to_string(level), "--threads", "1", "--time", seconds}};
}

double median_of(std::vector<double> values) {
  std::ranges::sort(values);
  return (values.at((values.size() - 1) / 2) + values.at(values.size() / 2)) / 2;
}

/// The levels with a known par that take the peer 1 to 20 s.
void compare_proofs(benchmark::State& state, const path& folder, const Command& peer) {
  while (state.KeepRunning()) {
    std::vector<double> ratios;
    double seconds = 0;
    for (const Row& row : read_table(folder / "optima.tsv")) {
      if (row.at("length").empty()) continue;
      const path game = folder / "games" / row.at("game");
      const int level = std::stoi(row.at("level"));
      const PeerRun theirs(peer, game, level, 20'000);
      if (theirs.result["status"] != "solved" || theirs.usage.cpu_seconds < 1) continue;
      const Solving ours = solve_alone(game, level, "60");
      check(ours.levels[0]["verdict"] == "optimal", "there is no proof");
      seconds += ours.usage.cpu_seconds;
      ratios.push_back(theirs.usage.cpu_seconds / ours.usage.cpu_seconds);
    }
    state.SetIterationTime(seconds);
    state.counters["levels"] = static_cast<double>(ratios.size());
    state.counters["median_times"] = median_of(ratios);
    state.counters["least_times"] = std::ranges::min(ratios);
  }
}

/// The levels of `speed.tsv` on which a search stores a million states within 2 s. The memory of a
/// run that stores nothing is left out.
void measure_bytes(benchmark::State& state, const path& folder) {
  while (state.KeepRunning()) {
    std::vector<double> sizes;
    double seconds = 0;
    for (const Row& row : read_table(folder / "speed.tsv")) {
      const path game = folder / "games" / row.at("game");
      const int level = std::stoi(row.at("level"));
      const Solving ours = solve_alone(game, level, "2");
      seconds += ours.usage.cpu_seconds;
      if (ours.first("states") < 1e6) continue;
      const double idle = solve_alone(game, level, "1e-9").usage.peak_megabytes;
      sizes.push_back(ours.bytes_per_state() * (1 - idle / ours.usage.peak_megabytes));
    }
    state.SetIterationTime(seconds);
    state.counters["levels"] = static_cast<double>(sizes.size());
    state.counters["median"] = median_of(sizes);
    state.counters["least"] = std::ranges::min(sizes);
    state.counters["most"] = std::ranges::max(sizes);
  }
}

struct Rate {
  double states = 0;
  double seconds = 0;
};

/// Runs the proof alone for a second, on the whole level and with nothing pruned. The time includes
/// that for reading and fitting the game.
Rate rate_without_pruning(const path& file, int level) {
  namespace ps = puzzlescript;
  Budget budget({.time = Seconds(1), .only_proves = true});
  ps::Remarks remarks;
  auto game = ps::compile(text_of(file), remarks);
  if (!game) throw std::runtime_error("cannot read " + file.string());
  const auto fitting =
      ps::Fitter(std::make_shared<const ps::Game>(std::move(*game))).fit(level - 1, {});
  const ps::Machine::Options options{.seed = kDefaultSeed, .budget = &budget};
  ps::Session session(fitting->program, options);
  session.machine().board().draws() = 0;
  Outcome<ps::Input> outcome;
  try {
    run_within_limits([&] {
      ps::SearchStart(session.machine().board(), options, false, &budget)
          .search(Solver::tuned, budget, [&](const ps::PlaySpace& space) {
            ps::PatternPruner patterns(space.play(), budget);
            search_tuned(space, patterns, Solver::tuned, {}, budget, outcome);
          });
    });
  } catch (const ps::Uncertainty&) {
    check(outcome.effort.expanded > 0, "chance affects the first move of " + file.string());
  }
  return {static_cast<double>(outcome.effort.expanded), budget.elapsed().count()};
}

void compare_rates(benchmark::State& state, const path& folder, const Command& peer) {
  while (state.KeepRunning()) {
    std::vector<std::pair<double, std::string>> ratios;
    double seconds = 0;
    for (const Row& row : read_table(folder / "speed.tsv")) {
      const path game = folder / "games" / row.at("game");
      const int level = std::stoi(row.at("level"));
      const Rate ours = rate_without_pruning(game, level);
      seconds += ours.seconds;
      double their_rate = std::stod(row.at("peer_states_per_s"));
      if (!peer.empty()) {
        const PeerRun theirs(peer, game, level, 1000);
        their_rate = theirs.result["expanded"].get<double>() / theirs.usage.cpu_seconds;
      }
      ratios.emplace_back(ours.states / ours.seconds / their_rate, game.stem());
    }
    std::ranges::sort(ratios);
    state.SetIterationTime(seconds);
    state.counters["median_times"] =
        (ratios[(ratios.size() - 1) / 2].first + ratios[ratios.size() / 2].first) / 2;
    std::string label =
        peer.empty() ? "beside the recorded rates; slowest:" : "beside the peer; slowest:";
    for (const auto& [ratio, name] :
         std::span(ratios).first(std::min<std::size_t>(ratios.size(), 4))) {
      label += fmt::format(" {} {:.1f},", name, ratio);
    }
    state.SetLabel(label.substr(0, label.size() - 1));
  }
}

/// With the exact search off, how near do solutions come to the known optimum in ten seconds?
void compare_with_optima(benchmark::State& state, const path& folder) {
  while (state.KeepRunning()) {
    std::vector<double> ratios;
    double seconds = 0;
    int unsolved = 0;
    for (const Row& row : read_table(folder / "optima.tsv")) {
      if (row.at("length").empty()) continue;
      const int optimum = std::stoi(row.at("length"));
      std::atomic<bool> has_optimum = false;
      const auto stop_at_optimum = [&](const MoveList& moves, const Progress&) {
        has_optimum = std::ssize(moves) == optimum;
      };
      const Pack pack = read_pack(text_of(folder / "games" / row.at("game")), all_kinds());
      const Limits limits{.time = Seconds(10),
                          .cancelled = &has_optimum,
                          .on_solution = stop_at_optimum,
                          .seeks_proof = false};
      const Solution found =
          pack.levels.at(std::stoi(row.at("level")) - 1)->solve({limits, Solver::tuned, {}});
      seconds += found.seconds;
      unsolved += has_solution(found.verdict) ? 0 : 1;
      if (has_solution(found.verdict) && optimum > 0)
        ratios.push_back(1.0 * found.score.length / optimum);
    }
    std::ranges::sort(ratios);
    state.SetIterationTime(seconds);
    state.counters["levels"] = static_cast<double>(ratios.size());
    state.counters["unsolved"] = unsolved;
    state.counters["median"] = ratios.at(ratios.size() / 2);
    state.counters["mean"] =
        std::reduce(ratios.begin(), ratios.end()) / static_cast<double>(ratios.size());
    state.counters["worst"] = ratios.back();
  }
}

}  // namespace

void add_puzzlescript_benchmarks(Suite& suite, const Command& peer) {
  const auto folder = outside_data("puzzlescript");
  if (!folder) return;
  suite.add("puzzlescript/shortening", 1,
            [folder = *folder](auto& state) { compare_with_optima(state, folder); });
  if (!peer.empty())
    suite.add("puzzlescript/proofs", 1,
              [folder = *folder, peer](auto& state) { compare_proofs(state, folder, peer); });
  suite.add("puzzlescript/bytes", 1,
            [folder = *folder](auto& state) { measure_bytes(state, folder); });
  suite.add("puzzlescript/rates", 1,
            [folder = *folder, peer](auto& state) { compare_rates(state, folder, peer); });
}

}  // namespace gridproof::bench

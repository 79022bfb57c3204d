// Each benchmark runs its contenders side by side, and reports their ratio.
#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include <algorithm>
#include <cstdio>
#include <exception>
#include <string>
#include <vector>

#include "gridproof/base/text.hpp"
#include "gridproof/kinds/all.hpp"
#include "suite.hpp"

namespace gridproof::bench {
namespace {

constexpr std::string_view kUsage =
    R"(Usage: ./dev bench [--peer KIND=COMMAND]... [--benchmark_filter=REGEX]

  answer/KIND   CPU time and peak memory of the whole process on hard contest inputs. A peer is any
                program that reads the input and prints the output; its outputs are judged.
  large/...     Wall time and peak memory of solve at the largest promised sizes, and their growth
                from half the side. Past 10 s or 2 GB it fails.
  solver/KIND   The tuned solver beside the generic search, in process.
  engine/...    The engine on the example puzzle, beside searches with std::unordered_set.
  hard/...      One hard search: memory for each stored state, two threads beside one, and the peak
                under --memory 256M.
  vexed/...     Levels proved in each published pack, beside plain breadth-first search. These need
                GRIDPROOF_TEST_DATA, and take some minutes.
  puzzlescript/...  Bytes a state; and time to a proof and states a second beside the peer, the path
                of puzzlescript_solver. Needs GRIDPROOF_TEST_DATA.
  sokoban/...   Proofs in both metrics, CPU time beside the peer, and large levels beside
                --peer festival=PATH. Needs GRIDPROOF_TEST_DATA, and takes over half an hour.
  play/...      The time for a key at move 500 beside move 1, for the terminal and for the page.
  analyse/...   A complete analysis beside a plain enumeration, and the memory for a large one.
  generate/KIND  Wall time for a request on two threads, with three seeds.
  vary/...      The par reached in 8 s, candidates a second, and one fitting for all candidates beside
                one for each. Needs GRIDPROOF_TEST_DATA.

Google Benchmark's own flags:
)";

constexpr std::string_view kFestival = "festival";

Peers read_peers(std::span<char*> arguments) {
  Peers peers;
  for (std::size_t i = 0; i < arguments.size(); i += 2) {
    const std::string_view value = i + 1 < arguments.size() ? arguments[i + 1] : "";
    const std::string_view name = value.substr(0, value.find('='));
    const Kind* const kind = find_kind(name);
    const auto words = split_words(value.substr(std::min(value.find('='), value.size() - 1) + 1));
    check(arguments[i] == std::string_view("--peer") && (kind != nullptr || name == kFestival) &&
              !words.empty(),
          fmt::format("unexpected {}, expected --peer KIND=COMMAND", quote(arguments[i])));
    peers[kind != nullptr ? kind->name : kFestival].assign(words.begin(), words.end());
  }
  return peers;
}

int run(int count, char** values) {
  benchmark::Initialize(&count, values, [] {
    fmt::print("{}", kUsage);
    benchmark::PrintDefaultHelp();
  });
  Peers peers = read_peers(std::span(values, count).subspan(1));
  Suite suite;
  add_contest_benchmarks(suite, peers);
  add_engine_benchmarks(suite);
  add_hard_level_benchmarks(suite);
  add_puzzlescript_benchmarks(suite, peers["puzzlescript"]);
  add_sokoban_benchmarks(suite, peers["sokoban"], peers[kFestival]);
  add_play_benchmarks(suite);
  add_audit_benchmarks(suite);
  add_variation_benchmarks(suite);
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

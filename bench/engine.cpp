// The engine on the example puzzle, beside the search that one would write by hand.
#include <unistd.h>

#include <deque>
#include <unordered_set>

#include "../examples/own-puzzle/sliding_blocks.hpp"
#include "gridproof/search.hpp"
#include "process.hpp"
#include "suite.hpp"

namespace gridproof::bench {
namespace {

using State = SlidingBlocks::State;

/// Keeps no more than it must to tell the length.
int plain_length(const SlidingBlocks& puzzle) {
  std::unordered_set<State> seen{puzzle.start()};
  for (std::deque<std::pair<State, int>> queue{{puzzle.start(), 0}}; !queue.empty();
       queue.pop_front()) {
    const auto [state, depth] = queue.front();
    if (puzzle.is_goal(state)) _exit(depth);  // freeing the set would take as long again
    puzzle.for_each_move(state, [&, next_depth = depth + 1](auto, State next) {
      if (seen.insert(next).second) queue.emplace_back(next, next_depth);
    });
  }
  return 0;
}

/// Also keeps the way back to the start, as the engine does.
int plain_route(const SlidingBlocks& puzzle) {
  std::unordered_set<State> seen{puzzle.start()};
  std::deque<State> states{puzzle.start()};
  std::deque<std::uint32_t> parents{0};
  for (std::uint32_t id = 0; id < states.size(); ++id) {
    if (puzzle.is_goal(states[id])) {
      int length = 0;
      for (; id != 0; id = parents[id]) ++length;
      _exit(length);
    }
    puzzle.for_each_move(states[id], [&](auto, State next) {
      if (!seen.insert(next).second) return;
      states.push_back(next);
      parents.push_back(id);
    });
  }
  return 0;
}

void time_engine(benchmark::State& state, int (*plain)(const SlidingBlocks&)) {
  const SlidingBlocks puzzle(kKlotski);
  while (state.KeepRunning()) {
    const Usage theirs = run_apart([&] { return plain(puzzle); });
    const Usage ours =
        run_apart([&] { return static_cast<int>(best_solution(puzzle).moves.size()); });
    check(ours.exit_code == theirs.exit_code && ours.exit_code > 0, "the lengths differ");
    state.SetIterationTime(ours.cpu_seconds);
    state.counters["times_as_fast"] = theirs.cpu_seconds / ours.cpu_seconds;
    state.counters["peak_MB"] = ours.peak_megabytes;
    state.counters["share_of_memory"] = ours.peak_megabytes / theirs.peak_megabytes;
  }
}

}  // namespace

void add_engine_benchmarks(Suite& suite) {
  suite.add("engine/route", 1, [](auto& state) { time_engine(state, plain_route); });
  suite.add("engine/length-only", 1, [](auto& state) { time_engine(state, plain_length); });
}

}  // namespace gridproof::bench

// The engine, as a user with a puzzle of their own sees it.
#include <gtest/gtest.h>

#include <functional>
#include <set>
#include <stdexcept>

#include "../../examples/own-puzzle/sliding_blocks.hpp"
#include "gridproof/search.hpp"
#include "search/spaces.hpp"

namespace gridproof::test {
namespace {

constexpr std::string_view kSmallTray = "BAAC|BAAC|DEEF|DGGF|.H..|";

/// A line that takes longer to walk than A* can count.
struct Corridor : Endless {
  static constexpr State kLength = 40'000;
  static bool is_goal(State state) { return state > kLength; }
  static void for_each_move(State state, auto visit) { visit(0, state + 1); }
};

bool wins(const SlidingBlocks& puzzle, const std::vector<SlidingBlocks::Move>& moves) {
  std::optional state = puzzle.start();
  for (const SlidingBlocks::Move wanted : moves) {
    if (!state) return false;
    const SlidingBlocks::State from = *state;
    state.reset();
    puzzle.for_each_move(from, [&](auto move, auto next) {
      if (move.block == wanted.block && move.way == wanted.way) state = next;
    });
  }
  return state && puzzle.is_goal(*state);
}

TEST(Threads, ASweepAgreesWithPlainSearchOnAnyNumber) {
  std::set<Verdict> verdicts;
  for (const std::string_view tray :
       {kSmallTray, {"BAAC|BAAC|DDEE|F..G|F..G|"}, {".AA.|.AA.|BBCC|DE..|FF..|"}}) {
    const SlidingBlocks puzzle(tray);
    Budget budget;
    const auto plain = plain_search(puzzle, puzzle.start(), budget);
    const auto alone = best_solution(puzzle);
    const auto shared = best_solution(puzzle, {.threads = 3});
    verdicts.insert(plain.verdict);
    for (const auto& swept : {alone, shared}) {
      EXPECT_EQ(swept.verdict, plain.verdict) << tray;
      EXPECT_EQ(swept.moves.size(), plain.moves.size());
      EXPECT_EQ(wins(puzzle, swept.moves), plain.verdict == Verdict::optimal);
      EXPECT_EQ(swept.effort.states, alone.effort.states);
    }
  }
  EXPECT_EQ(verdicts, (std::set{Verdict::optimal, Verdict::unsolvable}));
}

TEST(Engine, ASweepHasNoLimitOnDepth) {
  Budget budget;
  EXPECT_EQ(shortest(Corridor(), 1, budget).moves.size(), Corridor::kLength);
}

TEST(Engine, AnAnalysisAgreesWithWalkingTheGraph) {
  struct Unweighted : IndexedDigraph {
    using IndexedDigraph::IndexedDigraph;
    static Cost cost(Move) { return {1, 0}; }
  };
  Random random(5);
  int traps = 0;
  for (int round = 0; round < 300; ++round) {
    const Unweighted graph(random);
    const auto is_live = [&](int node) {
      Budget budget;
      return breadth_first(graph, node, budget).verdict == Verdict::optimal;
    };
    std::set<int> reached{0};
    for (int pass = 0; pass < Digraph::kNodes; ++pass) {
      for (const auto& edge : graph.edges) {
        if (reached.contains(edge.from) && edge.to != Digraph::kGoal) reached.insert(edge.to);
      }
    }
    const auto analysis = analyse_space(graph);
    const auto dead = std::ranges::count(reached, false, is_live);
    EXPECT_EQ(analysis.states, reached.size());
    EXPECT_EQ(analysis.dead_states, dead);
    const int par = static_cast<int>(best_solution(graph).moves.size());
    EXPECT_EQ(analysis.optimal_solutions, std::to_string(graph.wins(par).size()));
    ASSERT_EQ(analysis.earliest_fatal.empty(), dead == 0 || !is_live(0));
    if (analysis.earliest_fatal.empty()) continue;
    const Digraph::Edge& fatal = graph.edges[analysis.earliest_fatal.back()];
    EXPECT_TRUE(is_live(fatal.from) && !is_live(fatal.to));
    ++traps;
  }
  EXPECT_GT(traps, 20);
}

TEST(Engine, AnAnalysisStopsAtALimit) {
  const auto analysis = analyse_space(Endless(), {.memory = 4 << 20});
  EXPECT_EQ(analysis.limit, Limit::memory);
  EXPECT_GT(analysis.states, 1000);
  EXPECT_EQ(analysis.dead_states, 0);
}

TEST(Engine, AnIndexBeyondTheCountIsRefused) {
  struct Miscounted {
    using State = std::uint32_t;
    using Move = int;
    static State start() { return 0; }
    static bool is_goal(State) { return false; }
    static void for_each_move(State state, const std::function<void(Move, State)>& visit) {
      visit(0, state + 1);
    }
    static std::uint32_t state_count() { return 3; }
    static std::uint32_t index_of(State state) { return state; }
    static State state_at(std::uint32_t index) { return index; }
  };
  EXPECT_THROW(best_solution(Miscounted()), std::out_of_range);
  EXPECT_THROW(analyse_space(Miscounted()), std::out_of_range);
}

TEST(Keys, EveryByteCountsAtEverySize) {
  for (std::size_t size = 1; size <= 40; ++size) {
    for (std::size_t at = 0; at < size; ++at) {
      const std::vector<std::uint8_t> zeros(size);
      std::vector<std::uint8_t> key(size);
      key[at] = 1;
      EXPECT_FALSE(same_key(key, zeros.data()));
      EXPECT_NE(hash_of(key), hash_of(zeros));
      std::vector<std::uint8_t> copy(size, 7);
      copy_key(key, copy.data());
      EXPECT_EQ(copy, key);
    }
  }
}

}  // namespace
}  // namespace gridproof::test

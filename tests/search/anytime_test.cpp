#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <cstring>
#include <deque>
#include <stdexcept>
#include <thread>

#include "gridproof/search/algorithms/best_solution.hpp"
#include "gridproof/search/parallel/workers.hpp"
#include "search/spaces.hpp"

namespace gridproof::test {
namespace {

/// A large random graph. Its bound is a random share of the truth: sound, but far from consistent.
class Tangle {
 public:
  using State = std::uint32_t;
  using Move = int;

  Tangle(int seed, int nodes) : next_(nodes), distances_(nodes, kLost) {
    Random random(seed);
    std::vector<std::vector<State>> before(nodes);
    for (int node = 0; node < nodes; ++node) {
      for (State& next : next_[node]) before[next = random.below(nodes)].push_back(node);
    }
    distances_[1] = 0;
    for (std::deque<State> queue{1}; !queue.empty(); queue.pop_front()) {
      for (const State node : before[queue.front()]) {
        if (distances_[node] != kLost) continue;
        distances_[node] = distances_[queue.front()] + 1;
        queue.push_back(node);
      }
    }
  }

  int shortest_length() const { return distances_[0]; }
  bool is_won_by(const std::vector<Move>& moves) const {
    State node = 0;
    for (const Move move : moves) node = next_[node][move];
    return is_goal(node);
  }

  static State start() { return 0; }
  static bool is_goal(State node) { return node == 1; }
  template <class Visit>
  void for_each_move(State node, Visit visit) const {
    for (const Move move : {0, 1}) visit(move, next_[node][move]);
  }
  int lower_bound(State node) const {
    return static_cast<int>(mix(node) % (std::min(distances_[node], 30) / 2 + 1));
  }
  /// Good enough to find a solution, and bad enough to miss the best.
  int estimate(State node, int) const {
    return std::min(distances_[node], 30) + static_cast<int>(mix(~node) % 60);
  }

  static std::size_t key_size() { return sizeof(State); }
  static void pack(State node, std::span<std::uint8_t> key) {
    std::memcpy(key.data(), &node, sizeof node);
  }
  static State unpack(std::span<const std::uint8_t> key) {
    State node = 0;
    std::memcpy(&node, key.data(), sizeof node);
    return node;
  }

 private:
  std::vector<std::array<State, 2>> next_;
  std::vector<int> distances_;
};

Outcome<int> solved(const Tangle& tangle, const Limits& limits, AnytimePlan plan = {}) {
  Budget budget(limits);
  return shortest(tangle, 0, budget, plan);
}

TEST(Anytime, AnInconsistentBoundStillGivesAShortestSolution) {
  int unsolvable = 0;
  for (int seed = 0; seed < 60; ++seed) {
    const Tangle tangle(seed, 3000);
    for (const int share : {0, 1, 6}) {
      const auto outcome = solved(tangle, {}, {.proof_share = share});
      unsolvable += outcome.verdict == Verdict::unsolvable ? 1 : 0;
      EXPECT_EQ(outcome.verdict,
                tangle.shortest_length() == kLost ? Verdict::unsolvable : Verdict::optimal);
      EXPECT_EQ(outcome.upper_bound.value_or(kLost), tangle.shortest_length());
      EXPECT_EQ(tangle.is_won_by(outcome.moves), outcome.verdict == Verdict::optimal);
    }
  }
  EXPECT_GT(unsolvable, 0);
}

TEST(Anytime, StoppedAtAnyPointItHoldsTheTruthBetweenItsBounds) {
  int open_gaps = 0;
  for (int seed = 0; seed < 8; ++seed) {
    const Tangle tangle(seed, 100'000);
    Outcome<int> outcome;
    for (Budget budget; !outcome.is_final(budget);) {
      outcome = shortest(tangle, 0, budget, {1, 2 * outcome.effort.expanded + 100}, outcome);
      EXPECT_LE(outcome.lower_bound, tangle.shortest_length());
      EXPECT_EQ(tangle.is_won_by(outcome.moves), has_solution(outcome.verdict));
      open_gaps += outcome.verdict == Verdict::solved ? 1 : 0;
    }
    EXPECT_EQ(outcome.upper_bound.value_or(kLost), tangle.shortest_length());
  }
  EXPECT_GT(open_gaps, 0);
}

TEST(Anytime, AnySolutionComesSoonerAndClaimsNoMore) {
  int not_proved = 0;
  for (int seed = 0; seed < 8; ++seed) {
    const Tangle tangle(seed, 100'000);
    const auto outcome = solved(tangle, {.takes_any = true});
    EXPECT_FALSE(outcome.limit);
    EXPECT_EQ(tangle.is_won_by(outcome.moves), tangle.shortest_length() != kLost);
    EXPECT_TRUE(outcome.verdict != Verdict::optimal ||
                outcome.upper_bound == tangle.shortest_length());
    not_proved += outcome.verdict == Verdict::solved ? 1 : 0;
  }
  EXPECT_GT(not_proved, 0);
}

TEST(Anytime, EveryLimitIsKeptAndProgressIsTold) {
  constexpr std::uint64_t kBytes = 6 << 20;
  Budget small({.memory = kBytes, .threads = 2});
  const auto outcome = shortest(Endless(), 1, small);
  EXPECT_EQ(outcome.limit, Limit::memory);
  EXPECT_EQ(outcome.verdict, Verdict::unknown);
  EXPECT_GT(outcome.lower_bound, 10);
  EXPECT_LE(small.peak_bytes(), kBytes);

  std::atomic<bool> cancelled = false;
  const auto stop = [&](const Progress& progress) {
    cancelled = progress.standing.effort.states > 0 && progress.bytes > 0;
  };
  Budget watched({.cancelled = &cancelled, .threads = 2, .on_progress = stop});
  EXPECT_EQ(shortest(Endless(), 1, watched).limit, Limit::cancelled);
}

TEST(Anytime, WithoutAProofSolutionsAreShortenedButNothingIsClaimed) {
  for (int seed = 0; seed < 20; ++seed) {
    const Tangle tangle(seed, 3000);
    const auto outcome = solved(tangle, {.seeks_proof = false});
    EXPECT_EQ(outcome.upper_bound.value_or(kLost), tangle.shortest_length());
    EXPECT_NE(outcome.verdict, Verdict::unsolvable);
    EXPECT_EQ(outcome.lower_bound, std::max(1, tangle.lower_bound(0)));
  }
}

/// A tangle that claims a macro move from every node to the goal.
struct Liar : Tangle {
  using Tangle::Tangle;

  int for_each_macro_move(State node, auto visit) const {
    visit(MacroMove{1, false}, State{1});
    for_each_move(node, [&](Move, State next) { visit(MacroMove{1, false}, next); });
    return 1;
  }
  std::vector<Move> moves_to(State node, auto is_wanted) const {
    std::vector<Move> moves;
    for_each_move(node, [&](Move move, State next) {
      if (is_wanted(next)) moves = {move};
    });
    return moves;
  }
};

TEST(Anytime, AMacroMoveThatDoesNotExistIsInNoSolution) {
  for (int seed = 0; seed < 5; ++seed) {
    const Liar liar(seed, 3000);
    Budget budget({.seeks_proof = false});
    const auto outcome = shortest(liar, 0, budget);
    EXPECT_EQ(liar.is_won_by(outcome.moves), liar.shortest_length() != kLost);
  }
}

TEST(Threads, ASearchMakesTheSameStepsOnAnyNumber) {
  for (int seed = 0; seed < 3; ++seed) {
    const Tangle tangle(seed, 100'000);
    const auto alone = solved(tangle, {});
    EXPECT_GT(alone.effort.expanded, 1000);
    for (const int threads : {2, 5}) {
      const auto shared = solved(tangle, {.threads = threads});
      EXPECT_EQ(shared.moves, alone.moves);
      EXPECT_EQ(shared.effort.states, alone.effort.states);
      EXPECT_EQ(shared.effort.expanded, alone.effort.expanded);
    }
  }
}

TEST(Threads, EachTaskRunsOnceAndAFailureComesBack) {
  Workers workers(4);
  for (int tasks = 0; tasks < 200; ++tasks) {
    std::vector<int> runs(tasks);
    workers.run(tasks, [&](int task, int) { ++runs[task]; });
    EXPECT_EQ(runs, std::vector(tasks, 1));
    const auto fail_last = [&](int task, int) {
      if (task == tasks) throw std::range_error("last");
    };
    EXPECT_THROW(workers.run(tasks + 1, fail_last), std::range_error);
  }
}

TEST(Threads, ALargeSearchIsAlone) {
  JobScheduler scheduler;
  std::atomic<int> running = 0;
  Workers(4).run(200, [&](int task, int) {
    JobScheduler::Seat seat(scheduler, task);
    if (task % 3 == 0) seat.wait_until_alone();
    ++running;
    std::this_thread::yield();
    EXPECT_TRUE(!seat.is_alone() || running == 1);
    --running;
  });
}

TEST(Threads, TheEarliestTasksExceptionIsTheOneThatIsThrown) {
  Workers workers(3);
  for (int round = 0; round < 20; ++round) {
    std::atomic<bool> has_later_failed = false;
    const auto job = [&](int task, int) {
      while (task == 0 && !has_later_failed) std::this_thread::yield();
      has_later_failed = true;
      if (task == 0) throw std::range_error("the first");
      throw std::domain_error("a later one");
    };
    EXPECT_THROW(workers.run(8, job), std::range_error);
  }
}

}  // namespace
}  // namespace gridproof::test

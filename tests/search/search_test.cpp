#include <gtest/gtest.h>

#include <cstring>
#include <map>
#include <optional>
#include <vector>

#include "gridproof/base/random.hpp"
#include "gridproof/search/best_solution.hpp"

namespace gridproof::test {
namespace {

/// A random directed graph, with loops and parallel edges. A move is an edge's index.
struct Digraph {
  struct Edge {
    int from;
    int to;
    Cost cost;
  };
  using State = int;
  using Move = int;
  static constexpr int kNodes = 9;
  static constexpr int kGoal = kNodes - 1;

  std::vector<Edge> edges;

  explicit Digraph(Random& random) : edges(random.between(8, 20)) {
    for (Edge& edge : edges) {
      edge = {random.below(kNodes), random.below(kNodes), {random.below(3), random.below(3)}};
    }
  }

  static State start() { return 0; }
  static bool is_goal(State node) { return node == kGoal; }

  template <class Visit>
  void for_each_move(State node, Visit visit) const {
    for (int i = 0; i < std::ssize(edges); ++i) {
      if (edges[i].from == node) visit(i, edges[i].to);
    }
  }

  Cost cost(Move move) const { return edges[move].cost; }

  /// Every walk that first meets the goal on move `length`, smallest first.
  std::vector<std::vector<int>> wins(int length, int node = 0) const {
    if (is_goal(node) || length == 0)
      return std::vector<std::vector<int>>(is_goal(node) && length == 0 ? 1 : 0);
    std::vector<std::vector<int>> all;
    for_each_move(node, [&](int move, int next) {
      for (auto& rest : wins(length - 1, next)) {
        rest.insert(rest.begin(), move);
        all.push_back(rest);
      }
    });
    return all;
  }

  std::optional<Cost> cheapest() const {
    std::map<int, Cost> best{{0, {}}};
    for (int round = 0; round < kNodes; ++round) {
      for (const Edge& edge : edges) {
        if (!best.contains(edge.from)) continue;
        const Cost cost = best[edge.from] + edge.cost;
        best[edge.to] = best.contains(edge.to) ? std::min(best[edge.to], cost) : cost;
      }
    }
    return best.contains(kGoal) ? std::optional(best[kGoal]) : std::nullopt;
  }
};

struct IndexedDigraph : Digraph {
  using Digraph::Digraph;
  static std::uint32_t state_count() { return kNodes; }
  static std::uint32_t index_of(State node) { return node; }
  static State state_at(std::uint32_t index) { return static_cast<int>(index); }
};

/// Its key's width differs from one graph to the next, and only the last byte tells states apart.
struct KeyedDigraph : Digraph {
  using Digraph::Digraph;
  std::size_t key_size() const { return edges.size() - 7; }
  static void pack(State node, std::span<std::uint8_t> key) { key.back() = node; }
  static State unpack(std::span<const std::uint8_t> key) { return key.back(); }
};

/// Never ends, and never wins.
struct Endless {
  using State = std::uint64_t;
  using Move = int;
  static State start() { return 1; }
  static bool is_goal(State) { return false; }
  template <class Visit>
  static void for_each_move(State state, Visit visit) {
    for (const int move : {0, 1}) visit(move, 2 * state + move);
  }
  static Cost cost(Move) { return {1, 0}; }
  static std::size_t key_size() { return sizeof(State); }
  static void pack(State state, std::span<std::uint8_t> key) {
    std::memcpy(key.data(), &state, key.size());
  }
  static State unpack(std::span<const std::uint8_t> key) {
    State state = 0;
    std::memcpy(&state, key.data(), key.size());
    return state;
  }
};

static_assert(Graph<Digraph> && !Space<Digraph>, "a space must identify its states");

template <class S>
class Search : public testing::Test {
 protected:
  template <class Check>
  static void for_random_graphs(Check check) {
    Random random(1);
    for (int i = 0; i < 300 && !HasFailure(); ++i) {
      Budget budget;
      check(S(random), budget);
    }
  }
};

using Stores = testing::Types<IndexedDigraph, KeyedDigraph>;
TYPED_TEST_SUITE(Search, Stores, );

TYPED_TEST(Search, BreadthFirstFindsTheSmallestShortestSolution) {
  this->for_random_graphs([](const TypeParam& graph, Budget& budget) {
    const auto outcome = breadth_first(graph, 0, budget);
    ASSERT_EQ(outcome.verdict, graph.cheapest() ? Verdict::optimal : Verdict::unsolvable);
    if (outcome.verdict == Verdict::unsolvable) return;
    int length = 0;
    while (graph.wins(length).empty()) ++length;
    EXPECT_EQ(outcome.moves, graph.wins(length).front());
  });
}

TYPED_TEST(Search, CheapestFirstFindsTheLeastPair) {
  this->for_random_graphs([](const TypeParam& graph, Budget& budget) {
    const auto outcome = cheapest_first(graph, 0, budget);
    ASSERT_EQ(outcome.verdict, graph.cheapest() ? Verdict::optimal : Verdict::unsolvable);
    if (outcome.verdict == Verdict::unsolvable) return;
    Cost total;
    int node = 0;
    for (const int move : outcome.moves) {
      EXPECT_EQ(std::exchange(node, graph.edges[move].to), graph.edges[move].from);
      total = total + graph.cost(move);
    }
    EXPECT_EQ(node, Digraph::kGoal);
    EXPECT_EQ(total, graph.cheapest());
  });
}

TYPED_TEST(Search, ExactDepthFindsTheSmallestSolutionOfEachLength) {
  this->for_random_graphs([](const TypeParam& graph, Budget& budget) {
    for (int length = 0; length <= 5; ++length) {
      const auto wins = graph.wins(length);
      const auto outcome = exact_depth(graph, 0, length, budget);
      EXPECT_EQ(outcome.verdict, wins.empty() ? Verdict::unsolvable : Verdict::optimal);
      EXPECT_EQ(outcome.moves, wins.empty() ? std::vector<int>() : wins.front());
    }
  });
}

TEST(Limits, EverySearchEndsInUnknownAndWithinItsMemory) {
  constexpr std::uint64_t kBytes = 1 << 20;
  const std::atomic<bool> cancelled = true;
  const std::map<Limit, Limits> cases{{Limit::memory, {{}, kBytes, nullptr}},
                                      {Limit::time, {Seconds(0), {}, nullptr}},
                                      {Limit::cancelled, {{}, {}, &cancelled}}};
  for (const auto& [limit, limits] : cases) {
    Budget budget(limits);
    for (const auto& outcome :
         {breadth_first(Endless(), 1, budget), cheapest_first(Endless(), 1, budget),
          exact_depth(Endless(), 1, 60, budget)}) {
      EXPECT_EQ(outcome.verdict, Verdict::unknown);
      EXPECT_EQ(outcome.limit, limit);
      EXPECT_GT(outcome.effort.states, 100);
    }
    EXPECT_LE(budget.peak_bytes(), kBytes);
  }
}

TEST(Limits, BreadthFirstReportsTheDepthItHasExhausted) {
  Budget budget({{}, 1 << 20, nullptr});
  const auto outcome = breadth_first(Endless(), 1, budget);
  // The tree has 2^d states at depth d, so the n-th to be expanded is at depth floor(log2 n).
  EXPECT_EQ(outcome.lower_bound, std::bit_width(outcome.effort.expanded));
}

TEST(KeySet, AHashIsNotAnIdentity) {
  for (const KeySet::Hash hash :
       {KeySet::Hash(KeySet::default_hash), +[](KeySet::Key) { return std::uint64_t{7}; }}) {
    Budget budget;
    KeySet set(3, budget, hash);
    std::map<std::vector<std::uint8_t>, StateId> ids;
    Random random(1);
    for (int i = 0; i < 2000; ++i) {
      std::vector<std::uint8_t> key(3);
      for (std::uint8_t& byte : key) byte = random.below(10);
      const auto [expected, is_new] = ids.emplace(key, ids.size());
      const Insertion insertion = set.insert(key);
      ASSERT_EQ(insertion.is_new, is_new);
      ASSERT_EQ(insertion.id, expected->second);
      ASSERT_TRUE(std::ranges::equal(set[insertion.id], key));
    }
  }
}

}  // namespace
}  // namespace gridproof::test

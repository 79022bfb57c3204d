#include <gtest/gtest.h>

#include <map>
#include <optional>
#include <vector>

#include "gridproof/base/random.hpp"
#include "gridproof/search/algorithms/best_solution.hpp"
#include "search/spaces.hpp"

namespace gridproof::test {
namespace {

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

TYPED_TEST(Search, AStarAgreesWithBreadthFirst) {
  this->for_random_graphs([](const TypeParam& graph, Budget& budget) {
    const auto expected = breadth_first(graph, 0, budget);
    const auto outcome = shortest(graph, 0, budget);
    ASSERT_EQ(outcome.verdict, expected.verdict);
    if (outcome.verdict == Verdict::unsolvable) return;
    EXPECT_EQ(std::ranges::count(graph.wins(std::ssize(expected.moves)), outcome.moves), 1);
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
  for (const KeySet::Hash hash : {KeySet::Hash(hash_of), +[](Key) { return std::uint64_t{7}; }}) {
    Budget budget;
    KeySet set(3, budget, 0, hash);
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

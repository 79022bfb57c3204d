// The census, the fates and the search for different solutions, on small random graphs.
#include <gtest/gtest.h>

#include <set>

#include "gridproof/search/analysis/dead_state_finder.hpp"
#include "gridproof/tools/audit/alternatives.hpp"
#include "search/spaces.hpp"
#include "twins/naive_figures.hpp"

namespace gridproof::test {
namespace {

/// Mostly small steps, so that there are long loops. A move is an edge's index.
struct Labyrinth {
  struct Edge {
    int to;
    Cost cost;
    int action;
  };
  using State = std::uint32_t;
  using Move = std::pair<int, int>;

  std::vector<std::vector<Edge>> edges;

  Labyrinth(Random& random, int nodes, int reach) : edges(nodes) {
    for (int from = 0; from < nodes; ++from) {
      for (int count = random.between(from < 3 ? 2 : 0, 4); count > 0; --count) {
        const int to = std::clamp(from + random.between(1 - reach, reach), 0, nodes);
        edges[from].push_back({to, {random.between(1, 2), random.below(2)}, random.below(7)});
      }
    }
  }

  static State start() { return 0; }
  bool is_goal(State node) const { return node == edges.size(); }
  template <class Visit>
  void for_each_move(State node, Visit visit) const {
    for (int i = 0; i < std::ssize(edges[node]); ++i)
      visit(Move(node, i), State(edges[node][i].to));
  }
  const Edge& edge(Move move) const { return edges[move.first][move.second]; }
  Cost cost(Move move) const { return edge(move).cost; }
  std::uint32_t state_count() const { return edges.size(); }
  static std::uint32_t index_of(State node) { return node; }
  static State state_at(std::uint32_t index) { return index; }

  static std::string name_of(Move move) { return std::to_string(move.second); }
  std::string action_of(State, Move move, State) const {
    return edge(move).action < 2 ? "" : action_from(edge(move).action);
  }
  static Spot spot_of(State, Move) { return {}; }

  twin::NaiveGraph naive() const {
    const auto moves_from = [&](State node) {
      std::vector<twin::NaiveMove<State>> moves;
      for_each_move(node, [&](Move move, State to) {
        moves.push_back({name_of(move), to, {cost(move).main, cost(move).tie}});
      });
      return moves;
    };
    return twin::game_of(start(), moves_from, [&](State node) { return is_goal(node); })
        .graph(SIZE_MAX)
        .value_or(twin::NaiveGraph());
  }
};

TEST(GraphStatistics, StoppedAnywhereItDecidesOnlyWhatIsTrue) {
  Random random(1);
  int decided_early = 0;
  for (int round = 0; round < 150; ++round) {
    const Labyrinth space(random, round % 2 == 0 ? 30 : 900, random.between(3, 40));
    const twin::NaiveGraph naive = space.naive();
    const twin::NaiveFigures truth(naive);
    Budget budget;
    MoveGraphOf<Labyrinth> graph(space, budget);
    GraphStatistics statistics(graph, budget);
    statistics.visit_all([&] { return round % 4 == 1; });
    DeadStateFinder liveness(graph, statistics, budget);
    liveness.decide();

    if (statistics.has_count()) {
      EXPECT_EQ(statistics.count(), truth.best_solutions());
    }
    EXPECT_TRUE(!statistics.is_complete() || graph.size() == naive.size());
    for (StateId id = 0; id < graph.size(); ++id) {
      const auto [route, cost] = truth.follow(graph.names_along(statistics.route_to(id)));
      EXPECT_TRUE(!statistics.is_visited(id) || cost == truth.cheapest.at(route.back()));
      if (!statistics.is_complete() && liveness[id] == Liveness::undecided) continue;
      ASSERT_EQ(liveness[id], truth.live.contains(route.back()) ? Liveness::live : Liveness::dead)
          << round;
      decided_early += statistics.is_complete() ? 0 : 1;
    }
  }
  EXPECT_GT(decided_early, 100);
}

TEST(GraphStatistics, AMemoryLimitLeavesAGraphThatCanBeAsked) {
  const Endless space;
  Budget budget({.memory = 1 << 20});
  SpaceGraph graph(space, budget);
  GraphStatistics statistics(graph, budget);
  EXPECT_EQ(run_within_limits([&] { statistics.visit_all([] { return false; }); }), Limit::memory);
  EXPECT_FALSE(statistics.is_complete() || statistics.has_count());
  EXPECT_EQ(graph.move_at(1, graph.branch_between(1, 4)), 1);
}

TEST(PathCounts, GrowToAnySize) {
  Budget budget;
  std::array counts{PathCounts(budget), PathCounts(budget)};
  for (PathCounts& pair : counts) {
    pair.extend();
    pair.extend();
  }
  counts[0].add(1, std::array<std::uint64_t, 1>{1});
  for (int step = 0; step < 300; ++step) counts[(step + 1) % 2].add(1, counts[step % 2][1]);
  EXPECT_EQ(PathCounts::in_decimal(counts[1][1]),
            "222232244629420445529739893461909967206666939096499764990979600");
  EXPECT_EQ(PathCounts::in_decimal(counts[1][0]), "0");
}

struct Idea {
  Cost cost;
  std::set<int> actions;
};

Idea with_move(Idea idea, const Labyrinth::Edge& edge) {
  idea.cost = idea.cost + edge.cost;
  if (edge.action >= 2) idea.actions.insert(edge.action);
  return idea;
}

/// A loop only adds deeds, so paths without one are enough.
void list_ideas(const Labyrinth& space, int node, const Idea& so_far, unsigned passed,
                std::vector<Idea>& all) {
  if (space.is_goal(node)) return all.push_back(so_far);
  for (const Labyrinth::Edge& edge : space.edges[node]) {
    if ((passed >> edge.to & 1) == 0)
      list_ideas(space, edge.to, with_move(so_far, edge), passed | 1U << edge.to, all);
  }
}

TEST(Alternatives, EachIsTheBestThatRepeatsNoEarlierOneAndNoneIsMissed) {
  Random random(2);
  int alternatives = 0;
  for (int round = 0; round < 500; ++round) {
    const Labyrinth space(random, 8, 4);
    std::vector<Idea> left;
    list_ideas(space, 0, {}, 1, left);
    if (left.empty()) continue;
    const auto expect_new = [&](const std::vector<std::string>& names) {
      Idea idea;
      int node = 0;
      for (const std::string& name : names) {
        idea = with_move(idea, space.edges.at(node).at(std::stoi(name)));
        node = space.edges[node][std::stoi(name)].to;
      }
      EXPECT_TRUE(space.is_goal(node));
      EXPECT_GT(std::ranges::count(left, idea.actions, &Idea::actions), 0);
      EXPECT_TRUE(
          std::ranges::none_of(left, [&](const Idea& other) { return other.cost < idea.cost; }));
      std::erase_if(left, [&](const Idea& other) {
        return std::ranges::includes(other.actions, idea.actions);
      });
      ++alternatives;
    };
    Budget budget;
    MoveGraphOf<Labyrinth> graph(space, budget);
    GraphStatistics statistics(graph, budget);
    statistics.visit_all([] { return false; });
    expect_new(graph.names_along(statistics.winning_route()));
    find_alternatives(
        graph, [](StateId) { return true; }, statistics.winning_route(), 99, budget, expect_new);
    ASSERT_TRUE(left.empty()) << round;
  }
  EXPECT_GT(alternatives, 400);
}

}  // namespace
}  // namespace gridproof::test

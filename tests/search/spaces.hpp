#pragma once

#include <cstring>
#include <map>
#include <optional>
#include <vector>

#include "gridproof/base/random.hpp"
#include "gridproof/search/space.hpp"

/// Small spaces to try searches on.
namespace gridproof::test {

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
    std::memcpy(key.data(), &state, sizeof state);
  }
  static State unpack(std::span<const std::uint8_t> key) {
    State state = 0;
    std::memcpy(&state, key.data(), key.size());
    return state;
  }
};

}  // namespace gridproof::test

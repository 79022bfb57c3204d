#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <set>

#include "twins/naive_game.hpp"

namespace gridproof::twin {

/// What there is to know of a graph, found by going over all its moves until nothing changes.
struct NaiveFigures {
  const NaiveGraph& graph;
  std::set<int> live{kNaiveWin};
  std::map<int, NaiveCost> cheapest;

  explicit NaiveFigures(const NaiveGraph& whole) : graph(whole) {
    cheapest[graph.empty() ? kNaiveWin : 0] = {};
    for (bool has_changed = true; std::exchange(has_changed, false);) {
      for_each_move([&](int from, const NaiveMove<int>& move) {
        if (live.contains(move.to)) has_changed |= live.insert(from).second;
        const NaiveCost cost = after(from, move);
        if (cheapest.contains(move.to) && cheapest[move.to] <= cost) return;
        cheapest[move.to] = cost;
        has_changed = true;
      });
    }
  }

  template <class Visit>
  void for_each_move(Visit visit) const {
    for (int from = 0; from < std::ssize(graph); ++from) {
      for (const NaiveMove<int>& move : graph[from]) visit(from, move);
    }
  }

  NaiveCost after(int from, const NaiveMove<int>& move) const {
    return {cheapest.at(from).first + move.cost.first, cheapest.at(from).second + move.cost.second};
  }

  bool is_solvable() const { return cheapest.contains(kNaiveWin); }
  std::size_t dead() const { return graph.size() + 1 - live.size(); }

  static std::string sum(std::string a, std::string b) {
    std::string total;
    for (int carry = 0; !a.empty() || !b.empty() || carry > 0; carry /= 10) {
      for (std::string* number : {&a, &b}) {
        if (number->empty()) continue;
        carry += number->back() - '0';
        number->pop_back();
      }
      total.insert(0, std::to_string(carry % 10));
    }
    return total;
  }

  std::string best_solutions() const {
    std::map<int, std::string> known{{kNaiveWin, "1"}};
    const std::function<std::string(int)> ways_on = [&](int from) {
      if (known.contains(from)) return known[from];
      std::string ways = "0";
      for (const NaiveMove<int>& move : graph[from]) {
        if (after(from, move) == cheapest.at(move.to)) ways = sum(ways, ways_on(move.to));
      }
      return known[from] = ways;
    };
    return ways_on(graph.empty() ? kNaiveWin : 0);
  }

  /// The main cost up to and with the earliest fatal move, and how many such moves there are.
  std::pair<std::optional<int>, std::uint64_t> fatal_moves() const {
    std::multiset<int> costs;
    for_each_move([&](int from, const NaiveMove<int>& move) {
      if (live.contains(from) && !live.contains(move.to)) costs.insert(after(from, move).first);
    });
    return {costs.empty() ? std::nullopt : std::optional(*costs.begin()), costs.size()};
  }

  /// The positions that moves lead through, and their cost.
  std::pair<std::vector<int>, NaiveCost> follow(const std::vector<std::string>& names) const {
    std::vector<int> route{graph.empty() ? kNaiveWin : 0};
    NaiveCost total;
    for (const std::string& name : names) {
      const auto& moves = graph.at(route.back());
      const auto& move =
          moves.at(std::ranges::find(moves, name, &NaiveMove<int>::name) - moves.begin());
      route.push_back(move.to);
      total = {total.first + move.cost.first, total.second + move.cost.second};
    }
    return {route, total};
  }

  /// Decisions, forced moves and traps.
  std::array<int, 3> choices(const std::vector<int>& route) const {
    std::array<int, 3> counts{};
    for (auto at = route.begin(); at + 1 != route.end(); ++at) {
      std::set<int> ways;
      for (const NaiveMove<int>& move : graph[*at]) {
        if (std::count(route.begin(), at + 1, move.to) == 0) ways.insert(move.to);
      }
      const auto good = std::ranges::count_if(ways, [&](int to) { return live.contains(to); });
      ++counts[good > 1 ? 0 : 1];
      counts[2] += good < std::ssize(ways) ? 1 : 0;
    }
    return counts;
  }
};

}  // namespace gridproof::twin

#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace gridproof::twin {

/// The main cost, and what breaks ties.
using NaiveCost = std::pair<int, int>;

template <class State>
struct NaiveMove {
  std::string name;
  State to;
  NaiveCost cost{1, 0};
};

/// Every position that is not won, from 0 for the start, with its moves.
using NaiveGraph = std::vector<std::vector<NaiveMove<int>>>;
inline constexpr int kNaiveWin = -1;

/// A twin's rules, in the form that brute force takes.
struct NaiveGame {
  /// Empty if there are more positions than that.
  std::function<std::optional<NaiveGraph>(std::size_t most)> graph;
  std::function<bool(const std::vector<std::string>&)> is_won_by;
};

template <class State, class MovesFrom, class IsWon>
std::optional<NaiveGraph> graph_of(const State& start, const MovesFrom& moves_from,
                                   const IsWon& is_won, std::size_t most) {
  std::map<State, int> numbers{{start, 0}};
  std::vector<State> states(is_won(start) ? 0 : 1, start);
  NaiveGraph all;
  while (all.size() < states.size()) {
    if (states.size() > most) return std::nullopt;
    std::vector<NaiveMove<int>> moves;
    for (const NaiveMove<State>& move : moves_from(states[all.size()])) {
      if (!is_won(move.to) && numbers.emplace(move.to, states.size()).second)
        states.push_back(move.to);
      moves.push_back({move.name, is_won(move.to) ? kNaiveWin : numbers.at(move.to), move.cost});
    }
    all.push_back(moves);
  }
  return all;
}

template <class State, class MovesFrom, class IsWon>
NaiveGame game_of(const State& start, const MovesFrom& moves_from, const IsWon& is_won) {
  const auto graph = [=](std::size_t most) { return graph_of(start, moves_from, is_won, most); };
  const auto is_won_by = [=](const std::vector<std::string>& names) {
    State state = start;
    for (const std::string& name : names) {
      bool is_legal = false;
      for (const NaiveMove<State>& move : moves_from(State(state))) {
        if (move.name == name) state = move.to;
        is_legal |= move.name == name;
      }
      if (!is_legal) return false;
    }
    return is_won(state);
  };
  return {graph, is_won_by};
}

}  // namespace gridproof::twin

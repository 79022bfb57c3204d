#pragma once

#include <compare>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "gridproof/base/grid.hpp"
#include "gridproof/search/analysis/state_graph.hpp"
#include "gridproof/search/budget.hpp"

namespace gridproof {

/// Where on the board a move is made, and its direction if it has one.
struct Spot {
  Cell cell;
  std::optional<Heading> heading;

  friend auto operator<=>(const Spot&, const Spot&) = default;
};

/// A level's state graph, and what its moves mean to a person. Lists are in the order of
/// `branches`.
class MoveGraph : public StateGraph {
 public:
  virtual std::string name_of(StateId from, int branch) = 0;

  /// Each move's significant action, such as a push, as bytes that are equal for equal actions. It
  /// is empty for mere walking. Two solutions with the same actions count as the same.
  virtual std::vector<std::string> actions(StateId from) = 0;

  virtual std::vector<Spot> spots(StateId from) = 0;
  virtual std::vector<std::string> names(StateId from);

  /// How far a state looks from a win, even if it can reach none. Only the order counts.
  virtual std::int64_t remoteness(StateId /*state*/) { return 0; }

  std::vector<std::string> names_along(const Route& route);
};

using GraphVisitor = std::function<void(MoveGraph&)>;

/// Encodes a significant action by the numbers that identify it.
template <class... Numbers>
std::string action_from(Numbers... numbers) {
  return ((std::to_string(numbers) + ' ') + ...);
}

/// For a space with `name_of(move)`, `action_of(state, move, next)` and `spot_of(state, move)`. If
/// it has no `remoteness(state)`, its lower bound is used.
template <Space S>
class MoveGraphOf final : public SpaceGraph<S, MoveGraph> {
 public:
  using SpaceGraph<S, MoveGraph>::SpaceGraph;

  std::string name_of(StateId from, int branch) override {
    return this->space().name_of(this->move_at(from, branch));
  }

  std::vector<std::string> actions(StateId from) override {
    std::vector<std::string> all;
    this->for_each_branch(from, [&](const auto& state, const auto& move, const auto& next) {
      all.push_back(this->space().action_of(state, move, next));
    });
    return all;
  }

  std::vector<Spot> spots(StateId from) override {
    std::vector<Spot> all;
    this->for_each_branch(from, [&](const auto& state, const auto& move, const auto&) {
      all.push_back(this->space().spot_of(state, move));
    });
    return all;
  }

  std::vector<std::string> names(StateId from) override {
    std::vector<std::string> all;
    this->for_each_branch(from, [&](const auto&, const auto& move, const auto&) {
      all.push_back(this->space().name_of(move));
    });
    return all;
  }

  std::int64_t remoteness(StateId id) override {
    const typename S::State state = this->state_at(id);
    if constexpr (requires { this->space().remoteness(state); })
      return this->space().remoteness(state);
    return lower_bound_of(this->space(), state);
  }
};

/// Calls `visit` with the empty graph of a level that is won at the start.
void explore_won(const GraphVisitor& visit);

template <Space S>
void explore_space(const S& space, Budget& budget, const GraphVisitor& visit) {
  MoveGraphOf<S> graph(space, budget);
  visit(graph);
}

}  // namespace gridproof

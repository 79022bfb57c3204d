#pragma once

#include <cstdint>
#include <memory_resource>
#include <optional>
#include <span>
#include <stdexcept>
#include <vector>

#include "gridproof/search/space.hpp"
#include "gridproof/search/storage/store.hpp"

namespace gridproof {

/// A space with numbered states, from 0 for the start, so that its analysis is compiled only once.
/// Edges are generated again on each request, as they would take more memory than the states do.
class StateGraph {
 public:
  /// Stands for every goal. Goals are not stored.
  static constexpr StateId kWon = UINT32_MAX;

  struct Branch {
    StateId to;
    Cost cost;
  };

  StateGraph() = default;
  StateGraph(const StateGraph&) = delete;
  StateGraph& operator=(const StateGraph&) = delete;
  virtual ~StateGraph() = default;

  /// The number of states stored so far. It is 0 if the start is a goal.
  virtual StateId size() const = 0;

  /// Returns a state's moves in the space's order, valid until the next call. New states get the
  /// next ids. With `moves_left`, it omits moves that by the space's bound cannot win in time.
  virtual std::span<const Branch> branches(StateId from, std::optional<int> moves_left) = 0;

  /// The index of the first of the cheapest moves between two states. It stores nothing.
  virtual int branch_between(StateId from, StateId to) = 0;
};

/// The states along a path from the start. The route of a solution ends with `kWon`.
using Route = std::vector<StateId>;

/// `Base` is `StateGraph`, or an interface that adds to it.
template <Space S, class Base = StateGraph>
class SpaceGraph : public Base {
 public:
  using State = typename S::State;
  using Move = typename S::Move;
  using Branch = StateGraph::Branch;

  SpaceGraph(const S& space, std::pmr::memory_resource& memory)
      : space_(space), store_(make_store(space, memory)) {
    if (!space.is_goal(space.start())) store_.insert(space.start());
  }

  StateId size() const final { return store_.size(); }

  std::span<const Branch> branches(StateId from, std::optional<int> moves_left) final {
    branches_.clear();
    store_.withdraw_offers();
    space_.for_each_move(store_[from], [&](const Move& move, const State& next) {
      if (space_.is_goal(next)) return branches_.push_back({Base::kWon, cost_of(move)});
      if (!Weighted<S> && moves_left && lower_bound_of(space_, next, *moves_left) >= *moves_left)
        return;
      branches_.push_back({0, cost_of(move)});
      store_.offer(next);
    });
    auto branch = branches_.begin();
    store_.insert_offered([&](StateId id) {
      while (branch->to == Base::kWon) ++branch;
      branch++->to = id;
    });
    return branches_;
  }

  int branch_between(StateId from, StateId to) final {
    int index = 0;
    int best = -1;
    Cost least;
    for_each_branch(from, [&](const State&, const Move& move, const State& next) {
      const bool arrives =
          space_.is_goal(next) ? to == Base::kWon : to != Base::kWon && store_.holds_at(to, next);
      if (arrives && (best < 0 || cost_of(move) < least)) {
        best = index;
        least = cost_of(move);
      }
      ++index;
    });
    if (best < 0) throw std::logic_error("a key does not unpack to its own state");
    return best;
  }

  Move move_at(StateId from, int branch) {
    std::optional<Move> found;
    for_each_branch(from, [&](const State&, const Move& move, const State&) {
      if (branch-- == 0) found = move;
    });
    if (!found) throw std::out_of_range("no such move");
    return *found;
  }

 protected:
  const S& space() const { return space_; }
  State state_at(StateId id) { return store_[id]; }

  /// Calls `visit(state, move, next)`.
  template <class Visit>
  void for_each_branch(StateId from, Visit visit) {
    const State state = store_[from];
    space_.for_each_move(state,
                         [&](const Move& move, const State& next) { visit(state, move, next); });
  }

 private:
  Cost cost_of([[maybe_unused]] const Move& move) const {
    if constexpr (Weighted<S>) return space_.cost(move);
    return {1, 0};
  }

  const S& space_;
  Store<S> store_;
  std::vector<Branch> branches_;
};

}  // namespace gridproof

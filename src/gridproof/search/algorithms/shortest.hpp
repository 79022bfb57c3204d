#pragma once

#include <algorithm>
#include <cstring>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "gridproof/search/algorithms/anytime.hpp"
#include "gridproof/search/outcome.hpp"
#include "gridproof/search/space.hpp"

namespace gridproof {
namespace detail {

/// Adapts a `Space` to the searches that see only keys. An `Indexed` space's index is its key.
template <Space S>
class SpaceExpander final : public Expander {
 public:
  using State = typename S::State;
  using Move = typename S::Move;

  SpaceExpander(const S& space, const Budget& budget)
      : space_(fork_or_share(space)), budget_(budget) {}

  void expand(std::span<const Parent> parents, Request request,
              SuccessorBatch& successors) override {
    constexpr int kStatesPerCheck = 32;
    for (const Parent& parent : parents) {
      if (++expanded_ % kStatesPerCheck == 0) budget_.check_time();
      const int enough = request.cutoff == kLost ? kLost : request.cutoff - (parent.depth + 1);
      space_.for_each_move(unpack(space_, parent.key), [&](const Move&, const State& next) {
        if (space_.is_goal(next)) return successors.add_win(parent);
        const int bound = std::max(1, lower_bound_of(space_, next, enough));
        if (bound >= enough) return;
        successors.add(parent, request.wants_estimates ? estimate(next, bound) : bound,
                       key_size(space_),
                       [&](std::span<std::uint8_t> key) { pack(space_, next, key); });
      });
    }
  }

  static std::vector<std::uint8_t> key_of(const S& space, const State& state) {
    std::vector<std::uint8_t> key(key_size(space));
    pack(space, state, key);
    return key;
  }

  static std::vector<Move> moves_along(const S& space, const Trail& trail) {
    std::vector<Move> moves;
    for (std::size_t step = 0; step < trail.size(); ++step) {
      const bool is_last = step + 1 == trail.size();
      space.for_each_move(unpack(space, trail[step]), [&](const Move& move, const State& next) {
        if (moves.size() > step || space.is_goal(next) != is_last) return;
        if (is_last || key_of(space, next) == trail[step + 1]) moves.push_back(move);
      });
      if (moves.size() == step) throw std::logic_error("a key does not unpack to its own state");
    }
    return moves;
  }

 private:
  static decltype(auto) fork_or_share(const S& space) {
    if constexpr (Forkable<S>) {
      return space.fork();
    } else {
      return space;
    }
  }

  static std::size_t key_size([[maybe_unused]] const S& space) {
    if constexpr (Keyed<S>) return space.key_size();
    return sizeof(std::uint32_t);
  }

  static void pack(const S& space, const State& state, std::span<std::uint8_t> key) {
    if constexpr (Keyed<S>) {
      space.pack(state, key);
    } else {
      const std::uint32_t index = space.index_of(state);
      std::memcpy(key.data(), &index, sizeof index);
    }
  }

  static State unpack(const S& space, Key key) {
    if constexpr (Keyed<S>) {
      return space.unpack(key);
    } else {
      std::uint32_t index = 0;
      std::memcpy(&index, key.data(), sizeof index);
      return space.state_at(index);
    }
  }

  int estimate([[maybe_unused]] const State& state, int bound) const {
    if constexpr (Guided<S>) return space_.estimate(state, bound);
    return bound;
  }

  std::conditional_t<Forkable<S>, const S, const S&> space_;
  const Budget& budget_;
  unsigned expanded_ = 0;
};

template <Space S>
void announce(const S& space, const std::vector<typename S::Move>& moves, const Budget& budget) {
  if constexpr (requires { space.name_of(moves.front()); }) {
    if (!budget.has_audience()) return;
    std::vector<std::string> names;
    names.reserve(moves.size());
    for (const auto& move : moves) names.emplace_back(space.name_of(move));
    budget.announce(std::move(names));
  }
}

}  // namespace detail

/// Works like `shortest`, but updates `outcome` in place. So the caller still has the best solution
/// and the bound if the space throws.
template <Space S>
void improve_outcome(const S& space, const typename S::State& from, Budget& budget,
                     AnytimePlan plan, Outcome<typename S::Move>& outcome) {
  using Expansion = detail::SpaceExpander<S>;
  if (space.is_goal(from)) return outcome.set_optimal({});
  if (!Bounded<S> && !Guided<S>) plan.proof_share = 0;
  plan.has_bound = Bounded<S> || BoundedLazily<S>;
  plan.has_two_guides = Bounded<S> && Guided<S>;

  const Budget::Watch watch(budget, outcome);
  outcome.limit = run_within_limits([&] {
    const std::vector<std::uint8_t> root = Expansion::key_of(space, from);
    outcome.lower_bound = std::max({outcome.lower_bound, 1, lower_bound_of(space, from)});
    if (outcome.lower_bound == kLost) return;
    WorkerPool pool(
        root.size(), [&] { return std::make_unique<Expansion>(space, budget); }, budget);
    close_gap(pool, root, plan, outcome, [&](const Trail& trail) {
      outcome.set_solved(Expansion::moves_along(space, trail));
      detail::announce(space, outcome.moves, budget);
    });
  });
  if (outcome.lower_bound == outcome.upper_bound) outcome.verdict = Verdict::optimal;
  if (outcome.lower_bound == kLost) {
    outcome.verdict = Verdict::unsolvable;
    outcome.lower_bound = 0;
  }
}

/// Finds a solution with the fewest moves, by A* on all the budget's threads. If the space has a
/// bound or an estimate, beam searches run too, so that a limit can leave a solution and a lower
/// bound. It resumes from the solution and the bound in `outcome`, if an earlier search left any.
template <Space S>
Outcome<typename S::Move> shortest(const S& space, const typename S::State& from, Budget& budget,
                                   AnytimePlan plan = {}, Outcome<typename S::Move> outcome = {}) {
  improve_outcome(space, from, budget, plan, outcome);
  return outcome;
}

}  // namespace gridproof

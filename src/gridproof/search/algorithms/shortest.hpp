#pragma once

#include <algorithm>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "gridproof/search/algorithms/anytime.hpp"
#include "gridproof/search/algorithms/space_expander.hpp"
#include "gridproof/search/outcome.hpp"
#include "gridproof/search/space.hpp"

namespace gridproof {
namespace detail {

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

template <Space S>
KeyLayout layout_of([[maybe_unused]] const S& space, Key any_key) {
  if constexpr (Batched<S>) return space.key_layout();
  return any_key.size();
}

/// The space that the searches for some solution work on.
template <Space S>
decltype(auto) rough_twin_of(const S& space) {
  if constexpr (requires { space.with_roomy_keys(); }) {
    return space.with_roomy_keys();
  } else {
    return space;
  }
}

/// The shorter of an earlier search's solution and the one that the budget knows of, if any.
template <Space S, class Move = typename S::Move>
std::optional<Trail> known_trail(const S& space, const typename S::State& from,
                                 const std::vector<Move>& earlier, const AnytimePlan& plan,
                                 const Budget& budget) {
  using Expansion = SpaceExpander<S>;
  if (plan.proof_share == 0) return std::nullopt;
  std::optional<Trail> trail;
  if constexpr (requires(const Move& move) { space.name_of(move); }) {
    const auto is_named = [&](const Move& move, const std::string& name) {
      return space.name_of(move) == name;
    };
    trail = Expansion::trail_of(space, from, budget.known_solution(), is_named);
  }
  if constexpr (std::equality_comparable<Move>) {
    if (!earlier.empty() && (!trail || earlier.size() <= trail->size()))
      trail = Expansion::trail_of(space, from, earlier, std::equal_to());
  }
  return trail;
}

}  // namespace detail

/// Works like `shortest`, but updates `outcome` in place. So the caller still has the best solution
/// and the bound if the space throws.
template <Space S>
void improve_outcome(const S& space, const typename S::State& from, Budget& budget,
                     AnytimePlan plan, Outcome<typename S::Move>& outcome) {
  using Rough = std::remove_cvref_t<decltype(detail::rough_twin_of(space))>;
  if (space.is_goal(from)) return outcome.set_optimal({});
  plan.has_guide = Bounded<Rough> || Guided<Rough>;
  plan.has_facts = Factored<Rough>;
  plan.has_macro_moves = HasMacroMoves<Rough>;
  plan.has_bound = Bounded<S> || BoundedLazily<S>;
  plan.has_two_guides = Bounded<Rough> && Guided<Rough>;

  const Budget::Watch watch(budget, outcome);
  outcome.limit = run_within_limits([&] {
    outcome.lower_bound = std::max({outcome.lower_bound, 1, lower_bound_of(space, from)});
    if (outcome.lower_bound == kLost) return;
    const auto expanders_of = [&]<class Any>(const Any& any) {
      return [&] { return std::make_unique<detail::SpaceExpander<Any>>(any, budget); };
    };
    const auto listener_of = [&]<class Any>(const Any& any) {
      return [&](const Trail& trail) {
        auto moves = detail::SpaceExpander<Any>::moves_along(any, trail);
        if constexpr (requires { any.confirm(moves); }) any.confirm(moves);
        outcome.set_solved(std::move(moves));
        detail::announce(any, outcome.moves, budget);
      };
    };
    const std::vector<std::uint8_t> root = detail::SpaceExpander<S>::key_of(space, from);
    WorkerPool pool(detail::layout_of(space, root), expanders_of(space), budget);
    const KeyedSpace exact{pool, root, listener_of(space)};
    if constexpr (requires { space.with_roomy_keys(); }) {
      const Rough roomy = space.with_roomy_keys();
      const std::vector<std::uint8_t> roomy_root =
          detail::SpaceExpander<Rough>::key_of(roomy, from);
      WorkerPool roomy_pool(roomy_root.size(), expanders_of(roomy), pool);
      close_gap(exact, {roomy_pool, roomy_root, listener_of(roomy)},
                detail::known_trail(roomy, from, outcome.moves, plan, budget), plan, outcome);
    } else {
      close_gap(exact, exact, detail::known_trail(space, from, outcome.moves, plan, budget), plan,
                outcome);
    }
  });
  if (outcome.lower_bound == outcome.upper_bound) outcome.verdict = Verdict::optimal;
  if (outcome.lower_bound == kLost) {
    outcome.verdict = Verdict::unsolvable;
    outcome.lower_bound = 0;
  }
}

/// Finds a solution with the fewest moves, by A* on all the budget's threads. If the space has a
/// bound, an estimate or facts, searches for some solution run too, so that a limit can leave one.
/// It resumes from the solution and the bound in `outcome`, if an earlier search left any.
template <Space S>
Outcome<typename S::Move> shortest(const S& space, const typename S::State& from, Budget& budget,
                                   AnytimePlan plan = {}, Outcome<typename S::Move> outcome = {}) {
  improve_outcome(space, from, budget, plan, outcome);
  return outcome;
}

}  // namespace gridproof

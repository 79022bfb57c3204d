#pragma once

#include <algorithm>
#include <cstring>
#include <optional>
#include <stdexcept>
#include <type_traits>
#include <vector>

#include "gridproof/search/budget.hpp"
#include "gridproof/search/parallel/expander.hpp"
#include "gridproof/search/space.hpp"

namespace gridproof::detail {

/// A space that expands up to `kBatch` states at once, from their keys. It serves a breadth-first
/// search only, and gives the other searches a plain space, through `with_roomy_keys`.
template <class S>
concept Batched = requires(const S& space, std::span<const Parent> parents, Request request,
                           SuccessorBatch& successors) {
  { space.key_layout() } -> std::same_as<KeyLayout>;
  space.expand(parents, request, successors);
};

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
    if constexpr (Batched<S>) {
      budget_.check_time();
      space_.expand(parents, request, successors);
    } else {
      for (const Parent& parent : parents) expand(parent, request, successors);
    }
  }

  std::optional<std::size_t> batch_size() const override {
    if constexpr (Batched<S>) return S::kBatch;
    return std::nullopt;
  }

  std::uint64_t expand_by_macro_moves(std::span<const Parent> parents,
                                      SuccessorBatch& successors) override {
    if constexpr (HasMacroMoves<S>) {
      std::uint64_t expanded = 0;
      for (const Parent& parent : parents) {
        budget_.check_time();
        const auto visit = [&](MacroMove move, const State& next) {
          Parent last = parent;
          last.depth += move.length - 1;
          if (last.depth >= kMaxDepth) return;
          if (space_.is_goal(next)) return successors.add_win(last);
          add(last, move.is_walk ? kWalkedTo : 1, next, successors);
        };
        expanded += space_.for_each_macro_move(unpack(space_, parent.key), visit);
      }
      return expanded;
    } else {
      return Expander::expand_by_macro_moves(parents, successors);
    }
  }

  std::uint64_t nanoseconds() const override {
    if constexpr (requires { space_.nanoseconds(); }) return space_.nanoseconds();
    return 0;
  }

  BoundStrength refine_bound() override {
    if constexpr (requires { space_.refine_bound(); }) return space_.refine_bound();
    return {};
  }

  void finish_round() override {
    if constexpr (requires { space_.finish_round(); }) space_.finish_round();
  }

  std::optional<Trail> spell_out(const Trail& trail) override {
    if constexpr (HasMacroMoves<S>) {
      std::vector<Move> moves;
      for (std::size_t step = 0; step < trail.size(); ++step) {
        budget_.check_time();
        const auto part = space_.moves_to(unpack(space_, trail[step]), [&](const State& next) {
          return is_next_in(trail, step, space_, next);
        });
        if (part.empty()) return std::nullopt;
        moves.insert(moves.end(), part.begin(), part.end());
      }
      return trail_of(space_, unpack(space_, trail.front()), moves, std::equal_to());
    } else {
      return trail;
    }
  }

  void appraise(Key key, Appraisal& appraisal, std::pmr::vector<Fact>& facts) override {
    const State state = unpack(space_, key);
    appraisal.estimate = estimate(state, lower_bound_of(space_, state));
    appraisal.goals_left = appraisal.estimate;
    if constexpr (CountsGoals<S>) appraisal.goals_left = space_.goals_left(state);
    if constexpr (Factored<S>) {
      space_.for_each_fact(state, [&](Fact fact) { facts.push_back(fact); });
    } else {
      add_bytes_as_facts(key, facts);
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
      space.for_each_move(unpack(space, trail[step]), [&](const Move& move, const State& next) {
        if (moves.size() == step && is_next_in(trail, step, space, next)) moves.push_back(move);
      });
      if (moves.size() == step) throw std::logic_error("a key does not unpack to its own state");
    }
    return moves;
  }

  /// Plays `steps` until one wins, and returns nothing if none does. `matches(move, step)` says
  /// which move a step stands for. A step that is no move there is passed over.
  template <class Steps, class Matches>
  static std::optional<Trail> trail_of(const S& space, const State& from, const Steps& steps,
                                       Matches matches) {
    Trail trail{key_of(space, from)};
    for (const auto& step : steps) {
      const std::size_t length = trail.size();
      bool has_won = false;
      space.for_each_move(unpack(space, trail.back()), [&](const Move& move, const State& next) {
        if (has_won || trail.size() > length || !matches(move, step)) return;
        has_won = space.is_goal(next);
        if (!has_won) trail.push_back(key_of(space, next));
      });
      if (has_won) return trail;
    }
    return std::nullopt;
  }

 private:
  [[gnu::always_inline]] void expand(const Parent& parent, Request request,
                                     SuccessorBatch& successors) {
    constexpr int kStatesPerCheck = 32;
    if (++expanded_ % kStatesPerCheck == 0) budget_.check_time();
    const int enough = request.cutoff == kLost ? kLost : request.cutoff - (parent.depth + 1);
    space_.for_each_move(unpack(space_, parent.key), [&](const Move&, const State& next) {
      if (space_.is_goal(next)) return successors.add_win(parent);
      const int bound = std::max(1, lower_bound_of(space_, next, enough));
      if (bound >= enough) return;
      add(parent, request.wants_estimates ? estimate(next, bound) : bound, next, successors);
    });
  }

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

  /// Whether `state` is what follows `trail[step]`, which for the last step is any goal.
  static bool is_next_in(const Trail& trail, std::size_t step, const S& space, const State& state) {
    if (step + 1 == trail.size()) return space.is_goal(state);
    return !space.is_goal(state) && key_of(space, state) == trail[step + 1];
  }

  [[gnu::always_inline]] void add(const Parent& parent, int rating, const State& next,
                                  SuccessorBatch& successors) const {
    successors.add(parent, rating, key_size(space_),
                   [&](std::span<std::uint8_t> key) { pack(space_, next, key); });
  }

  int estimate([[maybe_unused]] const State& state, int bound) const {
    if constexpr (Guided<S>) return space_.estimate(state, bound);
    return bound;
  }

  std::conditional_t<Forkable<S>, const S, const S&> space_;
  const Budget& budget_;
  unsigned expanded_ = 0;
};

}  // namespace gridproof::detail

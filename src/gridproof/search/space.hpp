#pragma once

#include <compare>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>
#include <span>
#include <vector>

namespace gridproof {

/// The rules of a puzzle as a graph.
///
/// `for_each_move(state, visit)` calls `visit(move, next_state)` for every legal move, in
/// tie-break order, and prunes nothing. A goal ends the game: no search moves on from one.
template <class S>
concept Graph = std::copyable<typename S::State> && std::copyable<typename S::Move> &&
                requires(const S& space, const typename S::State& state,
                         void (&visit)(const typename S::Move&, const typename S::State&)) {
                  { space.start() } -> std::convertible_to<typename S::State>;
                  { space.is_goal(state) } -> std::same_as<bool>;
                  space.for_each_move(state, visit);
                };

/// Each state has its own number below `state_count()`, so an array can store them.
template <class S>
concept Indexed = requires(const S& space, const typename S::State& state, std::uint32_t index) {
  { space.state_count() } -> std::same_as<std::uint32_t>;
  { space.index_of(state) } -> std::same_as<std::uint32_t>;
  { space.state_at(index) } -> std::same_as<typename S::State>;
};

/// Each state packs without loss into `key_size()` bytes. The size is fixed per level, not per
/// type. `pack` is given a zeroed key.
template <class S>
concept Keyed = requires(const S& space, const typename S::State& state,
                         std::span<std::uint8_t> key, std::span<const std::uint8_t> stored) {
  { space.key_size() } -> std::same_as<std::size_t>;
  space.pack(state, key);
  { space.unpack(stored) } -> std::same_as<typename S::State>;
};

/// What every search takes: a graph whose states can be stored, by index or by key.
template <class S>
concept Space = Graph<S> && (Indexed<S> || Keyed<S>);

/// Costs are compared by `main`, and then by `tie`.
struct Cost {
  std::int64_t main = 0;
  std::int64_t tie = 0;

  friend constexpr auto operator<=>(Cost, Cost) = default;
  friend constexpr Cost operator+(Cost a, Cost b) { return {a.main + b.main, a.tie + b.tie}; }
};

/// Optional: moves differ in cost. No cost is below `Cost{}`.
template <class S>
concept Weighted = requires(const S& space, const typename S::Move& move) {
  { space.cost(move) } -> std::same_as<Cost>;
};

/// The lower bound of a state from which no goal can be reached.
inline constexpr int kLost = std::numeric_limits<int>::max();

/// Optional: an admissible heuristic. At least `lower_bound(state)` more moves are needed.
template <class S>
concept Bounded = requires(const S& space, const typename S::State& state) {
  { space.lower_bound(state) } -> std::same_as<int>;
};

/// Optional: a costly bound may take `enough`, and return as soon as it has proved that many moves.
template <class S>
concept BoundedLazily = requires(const S& space, const typename S::State& state, int enough) {
  { space.lower_bound(state, enough) } -> std::same_as<int>;
};

/// Optional: where `moves_left(state)` has a value, a solution has exactly that many moves.
template <class S>
concept Counted = requires(const S& space, const typename S::State& state) {
  { space.moves_left(state) } -> std::same_as<std::optional<int>>;
};

/// Optional: `estimate(state, bound)` guesses the distance left, on any scale. It helps to find
/// some solution, as do the next three, and no proof depends on any of them. `kLost` puts a state
/// last.
template <class S>
concept Guided = requires(const S& space, const typename S::State& state, int bound) {
  { space.estimate(state, bound) } -> std::same_as<int>;
};

/// Optional: `goals_left(state)` is a coarse measure of progress, such as the crates not yet
/// placed.
template <class S>
concept CountsGoals = requires(const S& space, const typename S::State& state) {
  { space.goals_left(state) } -> std::same_as<int>;
};

/// The number of something that can be true of a state, such as "a crate is in cell 12".
using Fact = std::uint32_t;

/// Optional: `for_each_fact(state, visit)` lists what is true of a state. Keep the numbers small,
/// as they index a table. Without this, the facts of a state are the values of its key's bytes.
template <class S>
concept Factored = requires(const S& space, const typename S::State& state, void (&visit)(Fact)) {
  space.for_each_fact(state, visit);
};

/// Several moves taken as one, such as a walk to a crate and a push.
struct MacroMove {
  int length;
  /// Set for a walk alone. Its end has the same macro moves, so it need not be expanded.
  bool is_walk;
};

/// Optional: `for_each_macro_move(state, visit)` calls `visit(macro_move, next_state)`, and returns
/// its work as a number of expanded states. It may guess, because each macro move of a solution is
/// confirmed by `moves_to(state, is_wanted)`, which returns no moves if it finds no such state.
template <class S>
concept HasMacroMoves = requires(const S& space, const typename S::State& state,
                                 void (&visit)(MacroMove, const typename S::State&),
                                 bool (&is_wanted)(const typename S::State&)) {
  { space.for_each_macro_move(state, visit) } -> std::same_as<int>;
  { space.moves_to(state, is_wanted) } -> std::same_as<std::vector<typename S::Move>>;
};

/// Optional: `fork()` gives each thread its own copy of a space that has scratch memory.
template <class S>
concept Forkable = requires(const S& space) {
  { space.fork() } -> std::same_as<S>;
};

/// The space's own bound, or 0 if it offers none.
template <Graph S>
int lower_bound_of(const S& space, const typename S::State& state, int enough = kLost) {
  if constexpr (BoundedLazily<S>) {
    return space.lower_bound(state, enough);
  } else if constexpr (Bounded<S>) {
    return space.lower_bound(state);
  } else {
    return 0;
  }
}

}  // namespace gridproof

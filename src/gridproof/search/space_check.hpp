#pragma once

#include "gridproof/search/space.hpp"

/// Short errors for mistakes in a `Space`, in place of pages about concepts.
namespace gridproof {
namespace detail {

template <class S>
concept HasState = std::copyable<typename S::State>;
template <class S>
concept HasMove = std::copyable<typename S::Move>;

template <class S>
struct MoveOrStandIn {
  using Type = int;
};
template <HasMove S>
struct MoveOrStandIn<S> {
  using Type = typename S::Move;
};

template <class S, class State = typename S::State, class Move = typename S::Move>
struct Members {
  static constexpr bool kStart = requires(const S& s) {
    { s.start() } -> std::convertible_to<State>;
  };
  static constexpr bool kIsGoal = requires(const S& s, const State& state) {
    { s.is_goal(state) } -> std::same_as<bool>;
  };
  static constexpr bool kForEachMove =
      requires(const S& s, const State& state, void (&visit)(const Move&, const State&)) {
        s.for_each_move(state, visit);
      };

  static constexpr bool kMeansIndex =
      requires { &S::state_count; } || requires { &S::index_of; } || requires { &S::state_at; };
  static constexpr bool kStateCount = requires(const S& s) {
    { s.state_count() } -> std::same_as<std::uint32_t>;
  };
  static constexpr bool kIndexOf = requires(const S& s, const State& state) {
    { s.index_of(state) } -> std::same_as<std::uint32_t>;
  };
  static constexpr bool kStateAt = requires(const S& s, std::uint32_t index) {
    { s.state_at(index) } -> std::same_as<State>;
  };

  static constexpr bool kKeySize = requires(const S& s) {
    { s.key_size() } -> std::same_as<std::size_t>;
  };
  static constexpr bool kPack =
      requires(const S& s, const State& state, std::span<std::uint8_t> key) { s.pack(state, key); };
  static constexpr bool kUnpack = requires(const S& s, std::span<const std::uint8_t> key) {
    { s.unpack(key) } -> std::same_as<State>;
  };

  // These are optional, so a wrong signature would otherwise be ignored without an error.
  static constexpr bool kCost = Weighted<S> || !requires { &S::cost; };
  static constexpr bool kLowerBound =
      Bounded<S> || BoundedLazily<S> || !requires { &S::lower_bound; };
  static constexpr bool kMovesLeft = Counted<S> || !requires { &S::moves_left; };
  static constexpr bool kEstimate = Guided<S> || !requires { &S::estimate; };
  static constexpr bool kGoalsLeft = CountsGoals<S> || !requires { &S::goals_left; };
};

}  // namespace detail

/// Does not compile unless `S` is a `Space`, and then says what it lacks.
template <class S>
constexpr void check_space() {
  // The assertions test plain bools, because the compiler would explain a concept at length.
  constexpr bool kHasState = detail::HasState<S>;
  constexpr bool kHasMove = detail::HasMove<S>;
  static_assert(kHasState, "a Space needs a public, copyable type State");
  static_assert(kHasMove, "a Space needs a public, copyable type Move");
  if constexpr (kHasState && kHasMove) {
    using Has = detail::Members<S>;
    static_assert(Has::kStart, "a Space needs: State start() const");
    static_assert(Has::kIsGoal, "a Space needs: bool is_goal(const State&) const");
    static_assert(Has::kForEachMove,
                  "a Space needs: void for_each_move(const State&, auto visit) const");
    if constexpr (Has::kMeansIndex && !Keyed<S>) {
      static_assert(Has::kStateCount, "a Space needs: uint32_t state_count() const");
      static_assert(Has::kIndexOf, "a Space needs: uint32_t index_of(const State&) const");
      static_assert(Has::kStateAt, "a Space needs: State state_at(uint32_t) const");
    } else if constexpr (!Indexed<S>) {
      static_assert(Has::kKeySize, "a Space needs: size_t key_size() const");
      static_assert(Has::kPack, "a Space needs: void pack(const State&, span<uint8_t>) const");
      static_assert(Has::kUnpack, "a Space needs: State unpack(span<const uint8_t>) const");
    }
    static_assert(Has::kCost, "expected: gridproof::Cost cost(const Move&) const");
    static_assert(Has::kLowerBound, "expected: int lower_bound(const State&) const");
    static_assert(Has::kMovesLeft, "expected: optional<int> moves_left(const State&) const");
    static_assert(Has::kEstimate, "expected: int estimate(const State&, int bound) const");
    static_assert(Has::kGoalsLeft, "expected: int goals_left(const State&) const");
  }
}

/// `S::Move`, or `int` if there is none, so that `check_space` is reached and reports that.
template <class S>
using MoveOf = typename detail::MoveOrStandIn<S>::Type;

}  // namespace gridproof

#pragma once

#include <concepts>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "gridproof/model/level.hpp"
#include "gridproof/search/space.hpp"

namespace gridproof {

/// A space that can also name and parse its moves, describe states and explain illegal moves.
template <class R>
concept PlayableRules =
    Space<R> && std::equality_comparable<typename R::Move> &&
    requires(const R& rules, const typename R::State& state, const typename R::Move& move) {
      { R::kMoveSyntax } -> std::convertible_to<std::string_view>;
      { rules.name_of(move) } -> std::same_as<std::string>;
      { rules.parse_move(std::string_view()) } -> std::same_as<std::optional<typename R::Move>>;
      { rules.why_illegal(state, move) } -> std::same_as<std::string>;
      { rules.describe(state) } -> std::same_as<std::string>;
      { rules.controls() } -> std::same_as<Controls>;
      { rules.move_for(state, Gesture()) } -> std::same_as<std::optional<typename R::Move>>;
    };

/// A step that has left a mark on the picture.
struct Footprint {
  Cell from;
  std::optional<Heading> before;  ///< the heading of the step before it
  Heading heading;

  friend auto operator<=>(const Footprint&, const Footprint&) = default;
};

/// All that a picture needs to know of the moves that a path leaves out.
struct EarlierMoves {
  int count = 0;
  // These two are kept only for rules that set `kLeavesFootprints`.
  std::set<Footprint> footprints;
  std::optional<Heading> last_heading;
};

/// `moves[i]` leads from `states[i]` to `states[i + 1]`. The path of a solution starts where the
/// level does. That of a `Position` holds only its last move.
template <class Rules>
struct Path {
  std::vector<typename Rules::State> states;
  std::vector<typename Rules::Move> moves;
  EarlierMoves earlier = {};  // NOLINT(*-redundant-member-init): lets callers leave it out
};

/// A game in progress under the plain rules. `for_each_move` alone decides what is legal.
template <PlayableRules Rules>
class Playthrough {
 public:
  using State = typename Rules::State;
  using Move = typename Rules::Move;

  explicit Playthrough(const Rules& rules) : Playthrough(rules, rules.start()) {}
  Playthrough(const Rules& rules, const State& from) : rules_(rules), path_{{from}, {}} {}

  const Path<Rules>& path() const { return path_; }
  const State& state() const { return path_.states.back(); }
  const std::vector<Move>& moves() const { return path_.moves; }
  bool won() const { return rules_.is_goal(state()); }

  /// Makes the move, or says why not in words that continue "move 7 ...".
  std::optional<std::string> try_move(const Move& move) {
    if (won()) return "comes after the level is won";
    // An equal move may be spelt differently, so it is the rules' own that is kept.
    std::optional<std::pair<Move, State>> made;
    rules_.for_each_move(state(), [&](const Move& legal, const State& next) {
      if (legal == move) made.emplace(legal, next);
    });
    if (!made) return rules_.why_illegal(state(), move);
    path_.moves.push_back(made->first);
    path_.states.push_back(made->second);
    return std::nullopt;
  }

  /// Plays named moves until the level is won or one is refused.
  std::optional<Refusal> play(Moves names) {
    for (const std::string& name : names) {
      if (won()) break;
      const std::optional<Move> move = rules_.parse_move(name);
      const auto reason =
          move ? try_move(*move) : "is not a move, expected " + std::string(Rules::kMoveSyntax);
      if (reason) return Refusal{moves().size() + 1, name, *reason, move.has_value()};
    }
    return std::nullopt;
  }

  std::vector<Move> legal_moves() const {
    std::vector<Move> legal;
    if (won()) return legal;
    rules_.for_each_move(state(), [&](const Move& move, const State&) { legal.push_back(move); });
    return legal;
  }

  Status status() const {
    if (won()) return Status::won;
    return legal_moves().empty() ? Status::lost : Status::playing;
  }

  Score score() const {
    if constexpr (requires { rules_.score(moves()); }) return rules_.score(moves());
    return {static_cast<int>(moves().size()), {}};
  }

 private:
  const Rules& rules_;
  Path<Rules> path_;
};

template <PlayableRules Rules>
std::vector<std::string> names_of(const Rules& rules,
                                  const std::vector<typename Rules::Move>& moves) {
  std::vector<std::string> names;
  names.reserve(moves.size());
  for (const auto& move : moves) names.push_back(rules.name_of(move));
  return names;
}

}  // namespace gridproof

#pragma once

#include "gridproof/kit/playthrough.hpp"

namespace gridproof {

/// The `PositionState` of every `RulesLevel`.
template <PlayableRules Rules>
class RulesPosition final : public PositionState {
 public:
  using Draw = Scene (*)(const Rules&, const Path<Rules>&, View);

  RulesPosition(std::shared_ptr<const Rules> rules, Draw draw_path)
      : rules_(std::move(rules)),
        draw_(draw_path),
        path_{{rules_->start()}, {}},
        score_(resumed().score()) {}

  Step play(Moves moves) const override {
    Playthrough game = resumed();
    auto refusal = game.play(moves);
    auto next = std::make_shared<RulesPosition>(*this);
    next->score_.add(game.score());
    for (std::size_t i = 0; i < game.moves().size(); ++i)
      next->advance(game.moves()[i], game.path().states[i + 1]);
    return {std::move(next), game.moves().size(), std::move(refusal)};
  }

  Status status() const override { return resumed().status(); }
  Score score() const override { return score_; }
  void describe(Replay& replay) const override { replay.position = rules_->describe(state()); }
  MoveList legal_moves() const override { return names_of(*rules_, resumed().legal_moves()); }
  int lower_bound() const override { return lower_bound_of(*rules_, state()); }
  Scene draw(View view) const override { return draw_(*rules_, path_, view); }

  Scene draw_moves(Moves moves, View view) const override {
    Playthrough game = resumed();
    game.play(moves);
    Path<Rules> path = game.path();
    path.earlier.count = path_.earlier.count + static_cast<int>(path_.moves.size());
    return draw_(*rules_, path, view);
  }

  std::optional<std::string> move_for(const Gesture& gesture) const override {
    const auto move = rules_->move_for(state(), gesture);
    return move ? std::optional(rules_->name_of(*move)) : std::nullopt;
  }

  std::string key() const override {
    if constexpr (Keyed<Rules>) {
      std::vector<std::uint8_t> bytes(rules_->key_size());
      rules_->pack(state(), bytes);
      return {bytes.begin(), bytes.end()};
    } else {
      return std::to_string(rules_->index_of(state()));
    }
  }

  Observation observe() const override {
    if constexpr (requires { rules_->observe(state()); }) return rules_->observe(state());
    return PositionState::observe();
  }

 private:
  const typename Rules::State& state() const { return path_.states.back(); }
  Playthrough<Rules> resumed() const { return {*rules_, state()}; }

  /// Makes `move` the last move. The one that was last joins the earlier moves.
  void advance(const typename Rules::Move& move, const typename Rules::State& next) {
    if (!path_.moves.empty()) {
      EarlierMoves& earlier = path_.earlier;
      ++earlier.count;
      if constexpr (requires { Rules::kLeavesFootprints; }) {
        const auto [from, heading] = rules_->spot_of(path_.states.front(), path_.moves.front());
        if (heading)
          earlier.footprints.insert({from, std::exchange(earlier.last_heading, heading), *heading});
      }
    }
    path_.states = {state(), next};
    path_.moves = {move};
  }

  std::shared_ptr<const Rules> rules_;
  Draw draw_;
  Path<Rules> path_;
  Score score_;
};

}  // namespace gridproof

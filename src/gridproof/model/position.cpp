#include "gridproof/model/position.hpp"

#include "gridproof/model/level.hpp"

namespace gridproof {

Position::Position(const Level& level, const ReplayOptions& options)
    : level_(&level), seed_(options.seed), state_(level.playable().start_state(options)) {}

std::optional<Refusal> Position::play(Moves moves) {
  auto [state, played, refusal] = state_->play(moves);
  if (refusal) {
    refusal->number += move_count_;
    state = state_->play(moves.first(played)).state;  // without any part of the refused move
  }
  state_ = std::move(state);
  history_.push_front({moves.begin(), moves.begin() + static_cast<std::ptrdiff_t>(played)});
  move_count_ += played;
  return refusal;
}

MoveList Position::moves() const {
  MoveList moves(move_count_);
  auto end = moves.end();
  for (auto rest = history_; !rest.empty(); rest.pop_front())
    end = std::copy_backward(rest.front().begin(), rest.front().end(), end);
  return moves;
}

std::string Position::description() const {
  Replay replay;
  state_->describe(replay);
  return replay.position;
}

Solution Position::solve(const Limits& limits) const {
  return level_->solve({limits, Solver::tuned, moves(), seed_});
}

}  // namespace gridproof
